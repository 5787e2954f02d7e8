package io.github.ferdos.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.app.Main;
import io.github.ferdos.app.gtp.Processes;
import io.github.ferdos.app.plugins.TestJars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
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
            "seed");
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
        .contains("standings", "as white", "grades");
    String seed = first.out().lines().findFirst().orElseThrow().replaceAll(".* ", "");
    assertThat(Run.of(match + " --threads 1 --seed " + seed)).isEqualTo(first);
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

  @Test
  void isolatedPlayersPlayTheSameGamesInAnyVariantAndSize() throws IOException {
    Path jar = TestJars.example("custom-variant", folder);
    String match =
        "match random greedy --variant wild --size 4x5 --board #x/.o --games 6 --steps 5 --seed 1"
            + " --threads 1 --forfeit-after 5m --output ";
    Path together = folder.resolve("together.sgf");
    Path apart = folder.resolve("apart.sgf");
    for (Run run :
        List.of(
            withPlugin(match, jar, together.toString()),
            withPlugin(match, jar, apart.toString(), "--isolate"))) {
      assertThat(run.err()).isEmpty();
    }
    assertThat(apart).isNotEmptyFile().hasSameTextualContentAs(together);
  }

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
        .filter(child -> child.info().commandLine().orElse("").contains("IsolatedMain"))
        .forEach(Processes::assertEnds);
  }

  @Test
  void anIsolatedPlayerDoesNotOutliveAMatchThatIsKilled() throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    command.addAll(
        List.of("match spinner random --isolate --games 1 --forfeit-after 5m".split(" ")));
    command.addAll(List.of("--plugin", jar("spinner.jar", "Spinner").toString()));
    Process match = new ProcessBuilder(command).start();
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
    "match mcts random --resume, --output"
  })
  void aMatchThatCannotBePlayedIsRefused(String line, String cause) {
    Run.of(line).assertRefused(cause);
  }

  private Path jar(String name, String member) throws IOException {
    return TestJars.pack(compiled, folder.resolve(name), StrategyProvider.class, member);
  }

  private static Run withPlugin(String line, Path plugin, String... more) {
    return Run.withInput(
        "",
        Stream.of(line.strip().split(" ", -1), more, new String[] {"--plugin", plugin.toString()})
            .flatMap(Stream::of)
            .toArray(String[]::new));
  }

  private static int count(JsonObject object, String key) {
    return object.get(key).getAsInt();
  }
}
