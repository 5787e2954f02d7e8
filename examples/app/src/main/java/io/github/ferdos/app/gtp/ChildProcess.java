package io.github.ferdos.app.gtp;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;

/**
 * A process, started with no shell, that ends with its descendants when this JVM does, or before.
 */
final class ChildProcess {
  private static final long EXIT_MILLIS = 1000;
  private static final long SIGNAL_MILLIS = 200;

  private static final Set<ChildProcess> RUNNING = ConcurrentHashMap.newKeySet();
  private static volatile boolean exiting;

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(ChildProcess::killAll));
  }

  final Process process;

  /** Remembered, because a process that has died can no longer say what it started. */
  private final Set<ProcessHandle> descendants = new HashSet<>();

  private ChildProcess(Process process) {
    this.process = process;
  }

  static ChildProcess start(List<String> command) throws IOException {
    ChildProcess child =
        new ChildProcess(new ProcessBuilder(command).redirectError(Redirect.INHERIT).start());
    RUNNING.add(child);
    if (exiting) {
      child.kill();
    }
    return child;
  }

  /** Returns the command that runs one of the app's classes in a JVM with this much heap. */
  static List<String> javaCommand(Class<?> main, long mebibytes) {
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "-Xmx" + mebibytes + "m",
        "-cp",
        System.getProperty("java.class.path"),
        main.getName());
  }

  private static void killAll() {
    exiting = true;
    RUNNING.forEach(ChildProcess::kill);
  }

  synchronized void noteDescendants() {
    if (process.isAlive()) {
      process.descendants().forEach(descendants::add);
    }
  }

  /** Waits a moment for the process to end, and returns whether it has. */
  boolean awaitExit() {
    try {
      return process.waitFor(EXIT_MILLIS, MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  /**
   * Says why the process has stopped talking. If that is Ctrl-C or the end of this JVM, it never
   * returns: the player is not at fault, and must not have a forfeit stored against it.
   */
  String explainSilence() {
    boolean ended = awaitExit();
    Uninterruptibles.sleepUninterruptibly(SIGNAL_MILLIS, MILLISECONDS);
    if (exiting) {
      Uninterruptibles.awaitUninterruptibly(new CountDownLatch(1));
    }
    return ended ? "exited with status " + process.exitValue() : "closed its input or output";
  }

  synchronized void kill() {
    noteDescendants();
    // Through its handle, since the process itself would wait to close streams that are in use.
    process.toHandle().destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
    RUNNING.remove(this);
    awaitExit();
  }
}
