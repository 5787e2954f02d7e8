package io.github.ferdos.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.app.gtp.Processes;
import io.github.ferdos.app.match.Isolation;
import io.github.ferdos.app.plugins.TestJars;
import io.github.ferdos.core.Variant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchCommandTest {
  private static final String MEMBERS =
      """
      public static class Student implements StrategyProvider {
        public String id() { return "student"; }
        public Strategy create(Options options) { return Strategies.random(); }
      }
      public static class Unready implements StrategyProvider {
        public String id() { return "unready"; }
        public Strategy create(Options options) { throw new IllegalArgumentException("no book"); }
      }
      public static class Quitter implements StrategyProvider {
        public String id() { return "quitter"; }
        public Strategy create(Options options) {
          return (position, budget) -> {
            System.out.println("= a1=w\\n");
            if (position.toMove() == Colour.WHITE) System.exit(3);
            return position.legalMoves().get(0);
          };
        }
      }
      public static class First implements StrategyProvider {
        public String id() { return "=first"; }
        public Strategy create(Options options) { return (position, budget) -> position.legalMoves().get(0); }
      }
      public static class Resigner implements StrategyProvider, Strategy {
        public String id() { return "resigner"; }
        public Strategy create(Options options) { return this; }
        public Move choose(Position position, Budget budget) { return position.legalMoves().get(0); }
        public Optional<Move> chooseOrResign(Position position, Budget budget) {
          budget.clock().filter(clock -> clock.increment().toMinutes() == 7).orElseThrow();
          return Optional.empty();
        }
      }
      public static class Faulty extends SimpleVariant {
        public Faulty() { super("faulty", ""); }
        public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
          throw new IllegalArgumentException("a slip in the rules");
        }
      }
      public static class Spinner implements StrategyProvider {
        public String id() { return "spinner"; }
        public Strategy create(Options options) { return (position, budget) -> { System.err.println("spinning"); while (true) {} }; }
      }
      """;

  private static Path compiled;

  @TempDir Path folder;

  @BeforeAll
  static void compile(@TempDir Path classes) throws IOException {
    compiled = TestJars.compile(classes, MEMBERS);
  }

  @Test
  void eachPairingIsOneLineWithTheFirstPlayersResults() {
    List<JsonObject> lines =
        Run.of("match greedy random random --games 10 --steps 1 --seed 1 --json").json();
    assertThat(lines)
        .map(line -> line.get("first").getAsString() + " " + line.get("second").getAsString())
        .containsExactly("greedy random", "greedy random", "random random");
    JsonObject line = lines.get(0);
    assertThat(line.keySet())
        .containsExactly(
            "first",
            "second",
            "wins",
            "losses",
            "draws",
            "forfeits",
            "white",
            "black",
            "elo",
            "seed",
            "distinct",
            "timeouts",
            "resignations",
            "match");
    assertThat(count(line, "wins"))
        .isGreaterThan(5)
        .isEqualTo(10 - count(line, "losses"))
        .isEqualTo(
            count(line.getAsJsonObject("white"), "wins")
                + count(line.getAsJsonObject("black"), "wins"));
  }

  @Test
  void theSeedPrintedReplaysTheMatchOnAnyNumberOfThreads() {
    String match = "match mcts random greedy --games 4 --steps 10 --opening 2 --size 4 --grade";
    Run first = Run.of(match + " --threads 3");
    assertThat(first.out())
        .startsWith("normal 4x4, seed ")
        .contains("standings", "as white", "grades", "Colours: White won", "Lengths: ");
    String seed = first.out().lines().findFirst().orElseThrow().replaceAll(".* ", "");
    assertThat(Run.of(match + " --threads 1 --seed " + seed)).isEqualTo(first);
  }

  @Test
  void aSequentialTestStopsEarlyAndNamesTheLeadThatItAccepted() {
    String match = "match greedy random --steps 1 --seed 1 --sprt -5,50.5";
    Run run = Run.of(match + " --threads 4");
    assertThat(run.out())
        .containsPattern(
            "SPRT -5,50.5: LLR \\S+ .*, 50.5 Elo accepted for greedy after \\d\\d games");
    assertThat(Run.of(match + " --threads 1")).isEqualTo(run);
    assertThat(sprt(match).get("llr").getAsDouble()).isGreaterThan(2.94);
    assertThat(sprt(match + " --games 4").get("accepted").isJsonNull()).isTrue();
    assertThat(sprt("match random greedy --steps 1 --seed 1 --sprt 10,60").get("accepted"))
        .hasToString("10");
  }

  @Test
  void repeatsAreCountedAndWarnedOf() throws IOException {
    Path jar = jar("first.jar", "First");
    Run run = withPlugin("match =first =first --games 40 --json", jar);
    assertThat(count(run.json().get(0), "distinct")).isEqualTo(2);
    assertThat(run.json().get(0).get("match").toString())
        .startsWith("{\"games\":40,\"white\":40,\"black\":0,\"draws\":0,")
        .endsWith("\"lengths\":{\"13\":40}}");
    assertThat(run.err()).contains("only 2 of the 40 games", "--opening").hasLineCount(1);
    assertThat(withPlugin("match =first =first --games 40 --opening 4", jar).err()).isEmpty();
  }

  @Test
  void aReportIsAPageOrATableByItsName() throws IOException {
    Path jar = jar("first.jar", "First");
    String match = "match =first =first --games 4 --seed 1 --report";
    Path page = folder.resolve("league.HTML");
    Path table = folder.resolve("league.csv");
    assertThat(withPlugin(match, jar, page).out()).contains("2-0-0");
    assertThat(Files.readString(page))
        .contains("<h1>normal 5x5, seed 1</h1>", "Cross-table", "<p>Warning: only 2 of the 4");
    withPlugin(match, jar, table);
    assertThat(Files.readString(table))
        .startsWith("\uFEFFrank,")
        .contains("1,\"'=first (2)\",2.0,4,");
  }

  @Test
  void aClockThatRunsOutIsALossOnTimeAndIsResumedAsOne() throws IOException {
    Path file = folder.resolve("timed.sgf");
    Path jar = jar("first.jar", "First");
    String match = "match =first random --games 2 --clock 0.000001ms --json --resume --output";
    Run run = withPlugin(match, jar, file);
    assertThat(count(run.json().get(0), "timeouts")).isEqualTo(2);
    assertThat(Files.readString(file)).contains("RE[B+T]");
    assertThat(withPlugin(match, jar, file).out()).isEqualTo(run.out());
    withPlugin(match.replace("0.000001ms", "1s+5ms"), jar, file)
        .assertRefused("--clock 0ms+0ms, not 1000ms+5ms");
  }

  @Test
  void anIsolatedPlayerGetsItsClockAndMayResign() throws IOException {
    Run run =
        withPlugin(
            "match resigner random --games 1 --clock 1h+7m --isolate --threads 256",
            jar("r.jar", "Resigner"));
    assertThat(run.out()).contains("Ended early: 0 lost on time, 1 resigned");
  }

  @Test
  void rulesThatFailInPlayAreNotBadInput() throws IOException {
    Path jar = TestJars.pack(compiled, folder.resolve("faulty.jar"), Variant.class, "Faulty");
    Run run = withPlugin("match random random --variant faulty", jar);
    assertThat(run.exit()).isOne();
    assertThat(run.err()).contains("a slip in the rules").hasLineCount(1);
  }

  @Test
  void perfectPlayThrowsNoWinAwayAndTheMoveShownDoes() {
    JsonObject line =
        Run.of("match perfect random --size 5x4 --games 8 --steps 9999999 --seed 1 --grade --json")
            .json()
            .get(0);
    JsonObject perfect = line.getAsJsonArray("grades").get(0).getAsJsonObject();
    JsonObject random = line.getAsJsonArray("grades").get(1).getAsJsonObject();
    assertThat(count(perfect, "won")).isPositive();
    assertThat(count(perfect, "thrown") + count(perfect, "ungraded")).isZero();
    assertThat(perfect.get("example").isJsonNull()).isTrue();
    assertThat(count(random, "thrown")).isBetween(1, count(random, "won"));

    JsonObject slip = random.getAsJsonObject("example");
    String solve =
        slip.get("position").getAsString().replace("normal", "solve --winner-only --size");
    String wins = count(slip, "ply") % 2 == 1 ? "white wins" : "black wins";
    assertThat(Run.of(solve).out()).startsWith(wins);
    assertThat(Run.of(solve + " " + slip.get("move").getAsString()).out())
        .isNotEmpty()
        .doesNotContain(wins);
  }

  @Test
  void thirtyJarsFromOneTemplatePlayARoundRobinThatABrokenOneCannotStop() throws IOException {
    for (int i = 10; i < 40; i++) {
      jar("pupil" + i + ".jar", "Student");
    }
    jar("zed.jar", "Unready");
    Files.writeString(folder.resolve("torn.jar"), "not a jar");
    Run run = withPlugin("match --games 2 --steps 1 --json", folder);
    List<JsonObject> lines = run.json();
    assertThat(lines).hasSize(31 * 30 / 2);
    assertThat(lines.get(0).get("second").getAsString()).isEqualTo("pupil11");
    assertThat(lines.stream().mapToInt(line -> count(line, "forfeits")).sum()).isEqualTo(60);
    assertThat(run.err()).contains("torn.jar", "unready forfeits game", "no book").hasLineCount(12);
  }

  @Test
  void allWinsGiveNullForWhatIsInfinite() throws IOException {
    Path jar = jar("unready.jar", "Unready");
    JsonObject line = withPlugin("match random unready --json", jar).json().get(0);
    assertThat(line.get("elo")).hasToString("{\"difference\":null,\"low\":483.76,\"high\":null}");
  }

  @Tag("slow")
  @Test
  void isolatedPlayersPlayTheSameGamesInAnyVariantAndSize() throws IOException {
    Path jar = TestJars.example("custom-variant", folder);
    String match =
        "match random greedy --variant wild --size 4x5 --board #x/.o --games 6 --steps 5 --seed 1"
            + " --threads 1 --forfeit-after 5m --output";
    Path together = folder.resolve("together.sgf");
    Path apart = folder.resolve("apart.sgf");
    for (Run run :
        List.of(withPlugin(match, jar, together), withPlugin(match, jar, apart, "--isolate"))) {
      assertThat(run.err()).isEmpty();
    }
    assertThat(apart).isNotEmptyFile().hasSameTextualContentAs(together);
  }

  @Tag("slow")
  @Test
  void anIsolatedPlayerThatExitsHarmsOnlyThatGame() throws IOException {
    Path jar = jar("quitter.jar", "Quitter");
    Run run =
        withPlugin(
            "match quitter random --isolate --games 2 --threads 1 --forfeit-after 5m --json", jar);
    assertThat(count(run.json().get(0), "forfeits")).isOne();
    assertThat(run.err()).contains("quitter forfeits game 1", "exited with status 3");
  }

  @Test
  void anIsolatedPlayerThatSpinsIsKilled() throws IOException {
    Path jar = jar("spinner.jar", "Spinner");
    // Many threads allow a long start, so only the move can be too slow.
    Run run =
        withPlugin(
            "match spinner random --isolate --games 1 --threads 256 --forfeit-after 100ms", jar);
    assertThat(run.err()).contains("spinner forfeits game 1: took more than 100 ms to move");
    ProcessHandle.current()
        .children()
        .filter(
            child -> child.info().commandLine().orElse("").contains(Isolation.Host.class.getName()))
        .forEach(Processes::assertEnds);
  }

  @Tag("slow")
  @Test
  void anIsolatedPlayerDoesNotOutliveAMatchThatIsKilled() throws Exception {
    Process match =
        Processes.ferdos(
                "match spinner random --isolate --games 1 --forfeit-after 5m --plugin",
                jar("spinner.jar", "Spinner").toString())
            .start();
    assertThat(match.errorReader().lines().anyMatch("spinning"::equals)).isTrue();
    List<ProcessHandle> players = match.children().toList();
    match.destroyForcibly();
    assertThat(players).hasSize(2).allSatisfy(Processes::assertEnds);
  }

  @ParameterizedTest
  @CsvSource({
    "match, two players",
    "match mcts, two players",
    "match mcts nobody, nobody",
    "match mcts nobody --isolate, nobody",
    "match mcts:depth=3 random, exploration",
    "match mcts random --games 0, --games",
    "match mcts random --games 3000000000, --games",
    "match mcts random greedy --games 2000000000, more than",
    "match mcts random --opening -1, --opening",
    "match mcts random --opening 25, 25 plies",
    "match mcts random --forfeit-after 0s, forfeit",
    "match mcts random --board xx/xx, over",
    "match mcts random --resume, --output",
    "match mcts random --sprt 5, two Elo differences",
    "'match mcts random --sprt 0,x', two Elo differences",
    "'match mcts random --sprt 5,0', smaller first",
    "'match mcts random greedy --sprt 0,5', two players",
    "match mcts random --clock 10+0.1, 10s+100ms",
    "match mcts random --clock 0s+0s, above zero",
    "match mcts random --clock 1s --time 1s, not both",
    "match mcts random --report league.pdf, .html or .csv",
    "match mcts random --report missing/league.csv, no such file or folder",
    "match mcts random --openings missing.txt, no such file",
    "match mcts random --shard 0/2, count from 1",
    "match mcts random --shard 1/1001, at most 1000",
    "match mcts random --shard 2, 2/8",
    "match mcts random --shard 1/2 --seed 1, --output",
    "match mcts random --shard 1/2 --output never.sgf, --seed",
    "match mcts random --merge missing, not a folder",
    "match mcts random --merge . --resume, leave out"
  })
  void aMatchThatCannotBePlayedIsRefused(String line, String cause) {
    Run.of(line).assertRefused(cause);
  }

  private Path jar(String name, String member) throws IOException {
    return TestJars.pack(compiled, folder.resolve(name), StrategyProvider.class, member);
  }

  private static Run withPlugin(String line, Path plugin, Object... more) {
    return Run.of(line, Stream.concat(Stream.of(more), Stream.of("--plugin", plugin)).toArray());
  }

  private static JsonObject sprt(String match) {
    return Run.of(match + " --json").json().get(0).getAsJsonObject("sprt");
  }

  private static int count(JsonObject object, String key) {
    return object.get(key).getAsInt();
  }
}
