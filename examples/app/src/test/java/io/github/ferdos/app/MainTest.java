package io.github.ferdos.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.app.gtp.Processes;
import io.github.ferdos.app.plugins.TestJars;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** How the whole process ends when something goes wrong around it. */
class MainTest {
  /** The hog and the quitter play two games properly. */
  private static final String PLAYERS =
      """
      public static class Hog implements StrategyProvider {
        static Object[] kept;
        static int made;
        public String id() { return "hog"; }
        public Strategy create(Options options) {
          return ++made < 3 ? Strategies.random() : (position, budget) -> {
            for (int size = 1 << 18; ; ) {
              try { kept = new Object[] {kept, new byte[size]}; }
              catch (OutOfMemoryError full) { if ((size >>= 6) == 0) throw full; }
            }
          };
        }
      }
      public static class Stuck implements StrategyProvider {
        public String id() { return "stuck"; }
        public Strategy create(Options options) {
          return (position, budget) -> { while (true) java.util.concurrent.locks.LockSupport.park(); };
        }
      }
      public static class Quitter implements StrategyProvider {
        static int made;
        public String id() { return "quitter"; }
        public Strategy create(Options options) {
          if (++made == 3) System.exit(0);
          return Strategies.random();
        }
      }
      """;

  @TempDir Path folder;

  @Tag("slow")
  @Test
  void aPlayerThatFillsTheHeapOrExitsEndsTheMatchWithItsFinishedGamesKept() throws Exception {
    Path compiled = TestJars.compile(folder.resolve("classes"), PLAYERS);
    Path jar =
        TestJars.pack(
            compiled, folder.resolve("rogues.jar"), StrategyProvider.class, "Hog", "Quitter");
    assertMatchFails("hog", jar, "out of memory", "--isolate");
    assertMatchFails("quitter", jar, "Plug$Quitter in", "rogues.jar", "called System.exit");
  }

  @Tag("slow")
  @Test
  void aMoveWithATimeLimitGivesUpOnAStuckPlayer() throws Exception {
    Path compiled = TestJars.compile(folder.resolve("classes"), PLAYERS);
    Path jar = TestJars.pack(compiled, folder.resolve("s.jar"), StrategyProvider.class, "Stuck");
    ProcessBuilder move = Processes.ferdos("move --player stuck --time 10ms --plugin", "" + jar);
    assertFails(move.start(), 1, "stuck took more than 5020 ms to move");
  }

  @Tag("slow")
  @Test
  void aCountThatFillsTheHeapSaysWhereToStop() throws Exception {
    ProcessBuilder count = Processes.ferdos("count --variant shapes:shape=line4 --size 5");
    count.command().add(1, "-Xmx32m");
    assertFails(count.redirectOutput(Redirect.DISCARD).start(), 1, "--depth", "-Xmx");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFileThatCannotBeWrittenWholeFailsTheCommandAndLeavesNoHalf() throws Exception {
    ProcessBuilder show = Processes.ferdos("show c3 --output", "" + folder.resolve("game.png"));
    show.command().add(1, "-XX:-UsePerfData");
    show.command().addAll(0, List.of("sh", "-c", "ulimit -f 1; exec \"$@\"", "sh"));
    assertFails(show.start(), 1, "cannot write", "game.png");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFullDiskFailsTheCommand() throws Exception {
    for (String line : List.of("list", "--help")) {
      Process process = Processes.ferdos(line).redirectOutput(new File("/dev/full")).start();
      assertFails(process, 1, "cannot write to standard output");
    }
  }

  @Test
  void aClosedPipeEndsTheCommand() throws Exception {
    Process process = Processes.ferdos("count --size 6").start();
    process.getInputStream().close();
    assertFails(process, 1, "cannot write to standard output");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aNameThatTheLocaleCannotSpellIsBlamedOnTheLocale() throws Exception {
    // The shell makes the name, since this JVM's own locale may not be able to.
    ProcessBuilder show = Processes.ferdos("show --input");
    show.command()
        .addAll(0, List.of("sh", "-c", "exec \"$@\" \"$(printf 'h\\303\\241.sgf')\"", "sh"));
    show.environment().put("LC_ALL", "C");
    assertFails(show.start(), 2, "locale", "UTF-8");
  }

  private void assertMatchFails(String player, Path jar, String... words) throws Exception {
    Path games = folder.resolve(player + ".sgf");
    ProcessBuilder match =
        Processes.ferdos(
            "match " + player + " random --threads 1 --forfeit-after 5m --plugin",
            jar.toString(),
            "--output",
            games.toString());
    assertFails(match.redirectOutput(Redirect.DISCARD).start(), 1, words);
    assertThat(Files.readString(games)).contains("GN[1]", "GN[2]").doesNotContain("GN[3]");
  }

  private static void assertFails(Process process, int exit, String... words)
      throws IOException, InterruptedException {
    try {
      assertThat(process.waitFor(2, MINUTES)).as("it ends").isTrue();
      String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
      assertThat(err.lines().filter(line -> !line.startsWith("Picked up ")))
          .singleElement()
          .asString()
          .contains(words)
          .doesNotContain("java.");
      assertThat(process.exitValue()).isEqualTo(exit);
    } finally {
      process.destroyForcibly();
    }
  }
}
