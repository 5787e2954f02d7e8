package io.github.ferdos.app.gtp;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import io.github.ferdos.app.Main;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Checks on the processes that a test has caused. */
public final class Processes {
  private Processes() {}

  /** Prepares the ferdos command in a small JVM, with a line's words and then these arguments. */
  public static ProcessBuilder ferdos(String line, String... more) {
    List<String> command = new ArrayList<>(ChildProcess.javaCommand(Main.class, 48));
    command.addAll(List.of(line.split(" ", -1)));
    command.addAll(List.of(more));
    return new ProcessBuilder(command);
  }

  /** Asserts that a process ends by itself, and ends it if not. */
  public static void assertEnds(ProcessHandle process) {
    for (int i = 0; i < 6000 && isRunning(process); i++) {
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(10));
    }
    boolean running = isRunning(process);
    process.destroyForcibly();
    assertThat(running).as("process %s is running", process).isFalse();
  }

  /** An orphan that has ended may wait long to be collected, but it has no command by then. */
  private static boolean isRunning(ProcessHandle process) {
    return process.isAlive() && process.info().command().isPresent();
  }
}
