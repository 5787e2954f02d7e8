package io.github.ferdos.app.gtp;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;

/** Checks on the processes that a test has caused. */
public final class Processes {
  private Processes() {}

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
