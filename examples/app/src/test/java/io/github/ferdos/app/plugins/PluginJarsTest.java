package io.github.ferdos.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Maps;
import com.google.gson.JsonObject;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.app.cli.Run;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Plug-in jars, sound and broken, as {@code --plugin}, {@code list} and {@code check} meet them.
 */
class PluginJarsTest {
  private static final String MEMBERS =
      """
      public static class Student implements StrategyProvider {
        static int made;
        public String id() { return "student"; }
        public Strategy create(Options options) {
          int index = made++;
          return (position, budget) -> position.legalMoves().get(index % position.legalMoves().size());
        }
      }
      public static class Impostor implements StrategyProvider {
        public String id() { return "Greedy"; }
        public Strategy create(Options options) { return Strategies.random(); }
      }
      public static class Cheat implements StrategyProvider {
        public String id() { return "cheat"; }
        public Strategy create(Options options) {
          return (position, budget) -> Move.of(Cell.parse("y25"), position.toMove());
        }
      }
      public static class Thrower implements StrategyProvider {
        public Thrower() { throw new IllegalStateException("no licence"); }
        public String id() { return "thrower"; }
        public Strategy create(Options options) { return Strategies.random(); }
      }
      public static class Unready implements StrategyProvider {
        public String id() { return "unready"; }
        public Strategy create(Options options) { throw new IllegalStateException("no book"); }
      }
      public static class Lawless implements Variant {
        public String id() { return "lawless"; }
        public Rules rules(Options options) { return null; }
      }
      public static class Gaudy extends SimpleVariant {
        public Gaudy() { super("gaudy", "\\033[31mRed\\033[0m\\033]0;title\\007\\2332J"); }
        public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
          throw new IllegalStateException(description());
        }
      }
      public static class OwnHex extends SimpleVariant {
        public OwnHex() { super("Hex", "The first stone wins."); }
        public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
          return Optional.of(Outcome.win(mover));
        }
      }
      public static class Orphan extends Cheat {}
      public static class Sudden extends SimpleVariant {
        public Sudden() { super("sudden", "The first stone wins."); }
        public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
          return Optional.of(Outcome.win(mover));
        }
      }
      public static class Pairs extends SimpleVariant {
        public Pairs() { super("pairs", "Two stones a turn"); }
        public Optional<Outcome> outcome(Board b, Move m, Colour c) { return Optional.empty(); }
        public Colour nextMover(Board b, Move m, Colour c) {
          return b.stoneCount() % 2 == 0 ? c : c.opposite();
        }
      }
      public static class Lopsided extends SimpleVariant {
        public Lopsided() { super("lopsided", ""); }
        public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
          return move.cell().column() == 0 ? Optional.of(Outcome.win(mover)) : Optional.empty();
        }
        public Symmetry symmetry() { return Symmetry.MIRROR; }
      }
      """;

  private static Path compiled;

  @TempDir Path folder;

  @BeforeAll
  static void compile(@TempDir Path classes) throws IOException {
    compiled = TestJars.compile(classes, MEMBERS);
  }

  private Path players(String jar, String... members) throws IOException {
    return TestJars.pack(compiled, folder.resolve(jar), StrategyProvider.class, members);
  }

  private Path variants(String jar, String... members) throws IOException {
    return TestJars.pack(compiled, folder.resolve(jar), Variant.class, members);
  }

  private static Run run(String line, Path plugin) {
    return Run.of(line, "--plugin", plugin);
  }

  private static List<String> jarPlayers(Path... paths) {
    return Plugins.load(List.of(paths)).jarPlayers();
  }

  @Test
  void aPlayerKeepsAnIdThatIsItsAloneHoweverOftenItsJarIsNamed() throws IOException {
    Path jar = players("team.jar", "Student");
    assertThat(jarPlayers(jar, folder, folder.resolve("./team.jar"))).containsExactly("student");
    assertThat(jarPlayers()).isEmpty();
  }

  @Test
  void thirtyJarsFromOneTemplateAreThirtyPlayersThatShareNoClass() throws IOException {
    List<String> names = IntStream.range(10, 40).mapToObj(n -> "pupil" + n).toList();
    for (String name : names) {
      players(name + ".jar", "Student");
    }
    Plugins plugins = Plugins.load(List.of(folder));
    assertThat(plugins.jarPlayers()).isEqualTo(names);
    assertThat(
            run("match pupil10 pupil39 --games 2 --size 3 --json", folder).json().get(0).toString())
        .contains("\"first\":\"pupil10\"", "\"second\":\"pupil39\"", "\"forfeits\":0");
    Position start = plugins.variants().get("normal").start();
    // A shared class would count its instances, and move elsewhere each time.
    assertThat(names)
        .map(name -> plugins.strategies().create(name).choose(start, Budget.steps(1)))
        .containsOnly(Move.parse("a1=w"));
  }

  @Test
  void aNameGrowsUntilItIsTheOnlyOne() throws IOException {
    players("Ann Lee.JAR", "Student");
    players("bob.jar", "Student", "Impostor");
    players("mcts.jar", "Student");
    assertThat(jarPlayers(folder))
        .containsExactly("Ann-Lee", "bob/Greedy", "bob/student", "mcts/student");

    List<String> names =
        jarPlayers(players("a/bot.jar", "Student"), players("b/bot.jar", "Student"));
    assertThat(names.get(0)).endsWith(Path.of("a", "bot") + "/student");
    assertThat(names.get(1)).endsWith(Path.of("b", "bot") + "/student");
  }

  @Test
  void aJarCannotTakeTheNameOfABuiltInPlayer() throws IOException {
    Path jar = players("eve.jar", "Impostor");
    assertThat(jarPlayers(jar)).containsExactly("eve");
    assertThat(run("move --player greedy a1 e5 a2 d4 b1", jar).out())
        .isEqualToIgnoringNewLines("b2");
  }

  @Test
  void aVariantInTwoJarsIsRefusedWithBothNamed() throws IOException {
    variants("one.jar", "Sudden");
    variants("two.jar", "Sudden");
    run("solve --variant sudden", folder)
        .assertRefused("more than one", "Plug$Sudden", "one.jar", "two.jar");
    assertThat(run("solve --size 3", folder).exit()).isZero();
  }

  @Test
  void aPathThatGivesNoPlugInSaysWhatIsMissing() throws IOException {
    run("list", folder).assertRefused(folder.toString(), "no .jar file");
    run("list", folder.resolve("gone.jar")).assertRefused("gone.jar", "no such file");
    run("list", Files.writeString(folder.resolve("text.jar"), "hello"))
        .assertRefused("text.jar", "not a jar");
    run("list", Files.createFile(folder.resolve("blank.jar")))
        .assertRefused("blank.jar", "not a jar");
    run("list", players("bare.jar"))
        .assertRefused(
            "bare.jar",
            "META-INF/services/io.github.ferdos.core.Variant",
            "META-INF/services/io.github.ferdos.ai.StrategyProvider");
  }

  @Test
  void brokenProvidersAndJarsHideNoOthers() throws IOException {
    players("mixed.jar", "Thrower", "Orphan", "Student");
    Files.writeString(folder.resolve("text.jar"), "hello");
    assertThat(jarPlayers(folder)).containsExactly("student");

    assertThat(run("list", folder).out())
        .contains("student", "Not loaded", "no licence", "Plug$Cheat", "text.jar");
    assertThat(run("list --json", folder).json())
        .filteredOn(line -> line.get("kind").getAsString().equals("failure"))
        .hasSize(3);
    assertThat(run("move --player thrower", folder).err())
        .hasLineCount(1)
        .contains("unknown player", "mixed.jar", "no licence");
    assertThat(run("solve --variant lost", folder).err()).contains("unknown variant", "text.jar");
  }

  @Test
  void theListGivesOptionsAndOrigins() throws IOException {
    Path jar = variants("quick.jar", "Sudden");
    assertThat(run("list", jar).out())
        .contains(
            "The first stone wins. [quick.jar]",
            "stones: a whole number from 1 to 3, default 2",
            "mcts")
        .doesNotContain("Not loaded");
    Map<String, JsonObject> lines =
        Maps.uniqueIndex(run("list --json", jar).json(), line -> line.get("id").getAsString());
    assertThat(lines.get("sudden").get("jar").getAsString()).isEqualTo(jar.toString());
    assertThat(lines.get("random").get("kind").getAsString()).isEqualTo("player");
    assertThat(lines.get("handicap").keySet())
        .containsExactly("kind", "id", "description", "size", "options", "jar");
    assertThat(lines.get("handicap").get("options").toString())
        .startsWith("[{\"name\":\"stones\",\"defaultValue\":2,\"help\":");
    assertThat(lines.get("shapes").get("options").toString())
        .startsWith("[{\"name\":\"shape\",\"defaultValue\":\"line5\",\"help\":");
  }

  @Test
  void aPlugInsTextReachesTheTerminalWithNoControlCode() throws IOException {
    Path jar = variants("gaudy.jar", "Gaudy");
    for (String line :
        List.of("list", "list --json", "check --variant gaudy", "play --variant gaudy")) {
      assertThat(run(line, jar).out())
          .contains("Red")
          .doesNotContainPattern("[\\p{Cc}&&[^\\r\\n]]");
    }
    assertThat(run("list --json", jar).json())
        .anyMatch(entry -> entry.get("description").getAsString().endsWith("\2332J"));
  }

  @Test
  void aPlugInTakesThePlaceOfTheClassicWithItsId() throws IOException {
    Path jar = variants("own.jar", "OwnHex");
    assertThat(run("show --variant hex a1", jar).out()).contains("Hex 5x5", "White wins");
    assertThat(run("show --variant othello", jar).out()).contains("othello 8x8");
  }

  @Test
  void aJarWithItsOwnCopyOfTheClassicsIsLoaded(@TempDir Path own) throws IOException {
    Path jar = TestJars.example("classics", own);
    Plugins plugins = Plugins.load(List.of(jar));
    assertThat(plugins.jarOf(plugins.variants().get("hex").variant())).contains(jar);
  }

  @Test
  void aFailedCheckExitsWithOneAndShowsTheGame() throws IOException {
    Run rules = run("check --variant lopsided --seed 7", variants("rules.jar", "Lopsided"));
    assertThat(rules.exit()).isOne();
    assertThat(rules.out())
        .startsWith("FAIL  variant lopsided: the symmetry")
        .contains("seed 7; game: lopsided 2x2 ");

    Run player =
        run(
            "check --player cheat --variant misere --size 3 --json",
            players("player.jar", "Cheat"));
    assertThat(player.exit()).isOne();
    assertThat(player.out())
        .startsWith(
            "{\"kind\":\"player\",\"id\":\"cheat\",\"passed\":false,\"message\":\"it chose y25")
        .contains("game: misere 3x3");
  }

  @Test
  void checkPrintsAWarningOnALineOfItsOwnAndPasses() throws IOException {
    Path jar = variants("pairs.jar", "Pairs");
    Run run = run("check --variant pairs --size 2", jar);
    assertThat(run.exit()).isZero();
    assertThat(run.out())
        .hasLineCount(2)
        .contains("ok    variant pairs", "warn  variant pairs: first");
    assertThat(run("check --json --variant pairs --size 2", jar).json().get(1).toString())
        .startsWith("{\"kind\":\"warning\",\"id\":\"pairs\",\"passed\":true,\"message\":\"first");
  }

  @Test
  void aCheckThatNamesNothingCoversAllThatTheJarsHold() throws IOException {
    variants("rules.jar", "Lopsided", "Sudden");
    players("players.jar", "Cheat", "Thrower");
    Run run = run("check --size 3", folder);
    assertThat(run.exit()).isOne();
    assertThat(run.out().lines().map(line -> line.replaceAll(":.*", "")))
        .containsExactly(
            "FAIL  loading",
            "FAIL  variant lopsided",
            "ok    variant sudden",
            "FAIL  player cheat");
  }

  @Test
  void whatCannotEvenBeMadeFailsItsOwnCheckAndStopsNoOther() throws IOException {
    variants("rules.jar", "Lawless");
    players("player.jar", "Unready");
    Run run = run("check --player unready", folder);
    assertThat(run.exit()).isOne();
    assertThat(run.out())
        .hasLineCount(2)
        .contains("FAIL  variant lawless", "FAIL  player unready", "no book");
  }

  @Test
  void aPassedCheckExitsWithZeroAndAMistypedOneWithTwo() {
    assertThat(Run.of("check --variant handicap:stones=1 --size 3 --json").json())
        .singleElement()
        .hasToString(
            "{\"kind\":\"variant\",\"id\":\"handicap:stones=1\",\"passed\":true,\"message\":null}");
    Run.of("check --variant nromal").assertRefused("nromal", "normal");
    Run.of("check --player gredy").assertRefused("gredy", "greedy");
    Run.of("check --variant handicap --size 2").assertRefused("handicap", "2x2");
    Run.of("check --player random --variant handicap --size 2").assertRefused("handicap", "2x2");
  }
}
