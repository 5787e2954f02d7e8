package io.github.ferdos.app.gtp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.util.concurrent.Uninterruptibles;
import com.google.gson.JsonObject;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.GameClock;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.app.Main;
import io.github.ferdos.app.cli.Run;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GtpPlayerTest {
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  /** Many threads allow an engine a long start, however busy the machine is. */
  private static final String PATIENT = " --threads 256 --forfeit-after ";

  @TempDir Path folder;

  @Test
  void ferdosPlaysItselfThroughGtp() {
    String engine =
        "gtp:\"%s\" -cp \"%s\" %s gtp --player greedy"
            .formatted(JAVA, System.getProperty("java.class.path"), Main.class.getName());
    JsonObject line =
        Run.of(
                "match --variant handicap --size 9 --games 2 --seed 1 --json" + PATIENT + "5m",
                engine,
                "random")
            .json()
            .get(0);
    assertThat(line.get("forfeits").getAsInt()).isZero();
    assertThat(line.get("wins").getAsInt() + line.get("losses").getAsInt()).isEqualTo(2);
  }

  @Test
  void thePythonExampleBeatsRandomInMisere() throws InterruptedException {
    assumeTrue(hasPython(), "python3 is not installed");
    String engine = "gtp:python3 ../gtp-engine/engine.py";
    JsonObject line =
        Run.of(
                "match --variant misere --size 9 --games 4 --seed 1 --json" + PATIENT + "5m",
                engine,
                "random")
            .json()
            .get(0);
    assertThat(line.get("wins").getAsInt()).isEqualTo(4);
    assertThat(Run.of("move a1 e5 a2 d4 b1 --time 1m --player", engine).out())
        .isEqualToIgnoringNewLines("b2");
  }

  @Test
  void anEngineIsToldTheGameAndAfterThatOnlyWhatIsNew() {
    Position start = Variants.load().get("misere").start(Board.parse("........x/o", Size.of(9)));
    Budget budget = Budget.time(Duration.ofMillis(60_500));
    try (Strategy player = GtpPlayer.start(fake("= a1;= j2;= a1"))) {
      assertThat(player.choose(start, budget)).hasToString("a1=w");
      assertThat(player.choose(start.play("a1 i1"), budget)).hasToString("i2=w");
      assertThat(player.choose(start, budget)).hasToString("a1=w");
    }
    String moves = "boardsize 9, clear_board, time_settings 0 60 1, play white A8, play black J9, ";
    String ask = "ferdos-time 60.5, genmove white, ";
    assertThat(String.join(", ", log()))
        .endsWith(
            "known_command ferdos-variant, ferdos-variant misere, "
                + (moves + "known_command ferdos-time, " + ask)
                + ("play black J1, " + ask)
                + ("ferdos-variant misere, " + moves + ask)
                + "quit");
  }

  @Test
  void anEngineWithoutExtensionsGetsWholeSecondsAndTheTimeLeft() {
    Position start = Variants.load().get("normal").start(Board.empty(Size.of(5)), Colour.BLACK);
    GameClock clock = GameClock.of(Duration.ofMillis(60_900), Duration.ofMillis(100));
    try (Strategy player = GtpPlayer.start(fake("= a1;= a2;= a3") + " plain")) {
      player.choose(start, Budget.unlimited().withClock(clock));
      player.choose(
          start.play("a1 e1"),
          Budget.unlimited().withClock(clock.afterMove(Duration.ofSeconds(5))));
      player.choose(start.play("a1 e1 a2 d2"), Budget.time(Duration.ofMillis(200)));
    }
    assertThat(log())
        .filteredOn(line -> line.matches("time.*|genmove.*|ferdos.*"))
        .containsExactly(
            "time_settings 60 0 0",
            "time_left black 60 0",
            "genmove black",
            "time_left black 56 0",
            "genmove black",
            "time_settings 0 1 1",
            "genmove black");
  }

  @Test
  void aHexEngineHasAColumnI() {
    Position game = Position.parse("hex i5 j5", Variants.load());
    try (Strategy player = GtpPlayer.start(fake("= I6"))) {
      assertThat(player.choose(game, Budget.steps(1))).hasToString("i6=b");
    }
    assertThat(log()).containsSequence("play black i5", "play white j5");
  }

  @Test
  void thePythonExamplePassesTheCheck() throws InterruptedException {
    assumeTrue(hasPython(), "python3 is not installed");
    assertThat(Run.of("check --seed 1 --player", "gtp:python3 ../gtp-engine/engine.py").out())
        .startsWith("ok");
  }

  @Test
  void thePythonExamplePlaysHex() throws InterruptedException {
    assumeTrue(hasPython(), "python3 is not installed");
    String match = "match --variant hex --size 9 --games 2 --steps 1 --json" + PATIENT + "5m";
    JsonObject line = Run.of(match, "gtp:python3 ../gtp-engine/engine.py", "random").json().get(0);
    assertThat(line.get("forfeits").getAsInt()).isZero();
  }

  @Test
  void anEngineIsToldOfAForcedPassWhichItMayRefuse() {
    Position game = Position.parse("othello d3 c3 b3 b2 f5 a3 a1 c1", Variants.load());
    try (Strategy player = GtpPlayer.start(fake("= e3"))) {
      assertThat(player.choose(game, Budget.steps(1))).hasToString("e3=w");
    }
    assertThat(log()).containsSequence("play white c1", "play black pass", "genmove white");
  }

  @Test
  void anEngineThatRefusesItsTimeIsNamedOnce() {
    String engine = fake("= resign") + " plain timeless";
    assertThat(Run.of("match --games 2 --time 1m" + PATIENT + "5m", engine, "random").err())
        .containsOnlyOnce("refuses to be told its time");
    assertThat(Run.of("match --games 2 --steps 1" + PATIENT + "5m", engine, "random").err())
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"50, far less time", "150,", "1900,", "2500, far more time"})
  void anEngineThatIsFarFromItsTimeIsNamedOnce(int millis, String warning) {
    List<String> warnings = new ArrayList<>();
    GtpPlayer.TimeWatch watch = new GtpPlayer.TimeWatch(warnings::add);
    Position start = Variants.load().get("normal").start();
    for (int move = 0; move < 10; move++) {
      watch.add(start, Budget.time(Duration.ofSeconds(1)), Duration.ofMillis(millis));
      watch.judge();
    }
    assertThat(warnings)
        .hasSize(warning == null ? 0 : 1)
        .allMatch(
            line ->
                line.contains(warning + " than it is given: " + millis + " ms a move, of 1000 ms"));
  }

  @Test
  void anEngineMayResign() {
    JsonObject line =
        Run.of("match --games 1 --json" + PATIENT + "5m", fake("= resign"), "random").json().get(0);
    assertThat(List.of("losses", "resignations", "forfeits"))
        .map(key -> line.get(key).getAsInt())
        .containsExactly(1, 1, 0);
    assertThat(Run.of("play --black random --white", fake("= resign")).out())
        .contains("White resigned");
  }

  @Test
  void aBusyEngineDoesNotOutliveAMatchThatIsKilled() throws IOException {
    Process match =
        Processes.ferdos("match --games 1" + PATIENT + "5m", fake("hang"), "random").start();
    while (match.isAlive() && !log().contains("genmove white")) {
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(10));
    }
    List<ProcessHandle> started = match.descendants().toList();
    match.destroyForcibly();
    // The engine, the process that it started, and the reaper.
    assertThat(started).hasSize(3).allSatisfy(Processes::assertEnds);
  }

  @Test
  void thePythonExampleKeepsToTheProtocol() throws IOException, InterruptedException {
    assumeTrue(hasPython(), "python3 is not installed");
    Process engine = new ProcessBuilder("python3", "../gtp-engine/engine.py").start();
    try (Writer in = engine.outputWriter()) {
      in.write(
          "\n # note\n1 protocol_version\r\n2\tkomi 6.5 # why\nboardsize 99\nplay B a1\nplay white A1\n");
      in.write("play w\n3 nonsense\nlist_commands\n4 quit\nname\n");
    }
    List<String> replies =
        engine.inputReader().lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    assertThat(replies)
        .startsWith(
            "=1 2",
            "=2",
            "? unacceptable size",
            "=",
            "? illegal move",
            "? syntax error",
            "?3 unknown command",
            "= protocol_version")
        .contains("name", "version", "known_command", "list_commands", "quit", "boardsize")
        .contains("clear_board", "komi", "play", "genmove")
        .endsWith("=4");
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          crash       | 5m    | exited with status 7
          hang        | 500ms | took more than 500 ms to move
          flood       | 5m    | which is not GTP
          thinking... | 5m    | with "thinking...", which is not GTP
          = pass      | 5m    | chose "pass", which is not a legal move
          = F1        | 5m    | chose "F1", which is not a legal move
          ? busy      | 5m    | refused "genmove white": "busy"
          """)
  void aFaultyEngineForfeitsAndLeavesNoProcess(String fault, String limit, String reason) {
    Run run = Run.of("match --games 1 --json" + PATIENT + limit, fake(fault), "random");
    assertThat(run.json().get(0).get("forfeits").getAsInt()).isOne();
    assertThat(run.err()).contains("forfeits game 1", reason);
    List<String> pids = log().stream().filter(line -> line.startsWith("pid ")).toList();
    assertThat(pids).isNotEmpty();
    for (String pid : pids) {
      ProcessHandle.of(Long.parseLong(pid.substring(4))).ifPresent(Processes::assertEnds);
    }
  }

  @Test
  void aCancelledPlayerStillGivesALegalMove() {
    Position start = Variants.load().get("normal").start();
    Budget untilItThinks =
        Budget.unlimited().withCancellation(() -> log().contains("genmove white"));
    try (Strategy player = GtpPlayer.start(fake("hang"))) {
      assertThat(player.choose(start, untilItThinks)).isIn(start.legalMoves());
    }
  }

  @Test
  void outsideAMatchAFaultIsOnePlainLine() {
    assertThat(Run.of("move --time 1m --player", fake("= resign")))
        .isEqualTo(new Run(1, "", "ferdos: the engine resigned" + System.lineSeparator()));
  }

  @Test
  void whatCannotBeRunOrExpressedIsRefused() {
    Run.of("match random", "gtp:" + folder.resolve("missing"))
        .assertRefused("cannot run", "missing");
    Run.of("match random", "gtp: ").assertRefused("names no program");
    Run.of("match random", "gtp:'a b").assertRefused("quote");
    Run.of("match random --size 7x5", fake("= a1")).assertRefused("square", "7x5");
    Run.of("match random --board xx", fake("= a1")).assertRefused("cannot set up");
    Run.of("check --size 7x5 --player", fake("= a1")).assertRefused("square", "7x5");
    Run.of("play --size 7x5 --white", fake("= a1")).assertRefused("square", "7x5");
    assertThat(log()).isEmpty();
  }

  @Test
  void aCommandIsSplitAtSpacesAndQuotesAlone() {
    assertThat(GtpPlayer.split(" C:\\go\\ai.exe  \"my book\"x '' 'a\"b' $HOME; >out *"))
        .containsExactly("C:\\go\\ai.exe", "my bookx", "", "a\"b", "$HOME;", ">out", "*");
  }

  private String fake(String behaviour) {
    return "gtp:\"%s\" -cp target/test-classes %s \"%s\" '%s'"
        .formatted(JAVA, FakeEngine.class.getName(), folder.resolve("log"), behaviour);
  }

  private List<String> log() {
    try {
      return Files.readAllLines(folder.resolve("log"));
    } catch (IOException notYetWritten) {
      return List.of();
    }
  }

  private static boolean hasPython() throws InterruptedException {
    try {
      return new ProcessBuilder("python3", "-c", "").start().waitFor() == 0;
    } catch (IOException e) {
      return false;
    }
  }
}
