package io.github.ferdos.app.gtp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/**
 * A process, started with no shell, that ends with its descendants when this JVM does, or before.
 */
public final class ChildProcess {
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
  public static List<String> javaCommand(Class<?> main, long mebibytes) {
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

  /** Notes what the process has started by now, so that a crash leaves none of it behind. */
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

  /**
   * A small process that ends the outside engines when this JVM is killed outright. Such a JVM runs
   * no shutdown hook, and a busy engine does not see its input close. The reaper does nothing but
   * read process ids from a pipe, so it sees that at once. Thread-safe.
   */
  public static final class Reaper {
    private static @Nullable Process process;

    private Reaper() {}

    /** Collects process ids until its input ends, and then kills those that are still running. */
    public static void main(String[] args) throws IOException {
      // A handle knows when its process started, so it never kills a later one with the same id.
      Set<ProcessHandle> engines = new HashSet<>();
      BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
      for (String pid; (pid = in.readLine()) != null; ) {
        engines.removeIf(engine -> !engine.isAlive());
        ProcessHandle.of(Long.parseLong(pid)).ifPresent(engines::add);
      }
      for (ProcessHandle engine : engines) {
        List<ProcessHandle> started = engine.isAlive() ? engine.descendants().toList() : List.of();
        engine.destroyForcibly();
        started.forEach(ProcessHandle::destroyForcibly);
      }
    }

    /** Hands a process to the reaper, which is started if none is running. */
    static synchronized void watch(long pid) {
      try {
        if (process == null || !process.isAlive()) {
          process =
              new ProcessBuilder(javaCommand(Reaper.class, 16))
                  .redirectOutput(Redirect.DISCARD)
                  .redirectError(Redirect.DISCARD)
                  .start();
        }
        Writer out = process.outputWriter(UTF_8);
        out.write(pid + "\n");
        out.flush();
      } catch (IOException ignored) {
        // The engine still ends with this JVM in every other case, so it may as well play.
      }
    }
  }
}
