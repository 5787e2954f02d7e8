package io.github.ferdos.app.gtp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.lang.ProcessBuilder.Redirect;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A small process that ends the outside engines when this JVM is killed outright. Such a JVM runs
 * no shutdown hook, and a busy engine does not see its input close. The reaper does nothing but
 * read process ids from a pipe, so it sees that at once. Thread-safe.
 */
public final class Reaper {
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
            new ProcessBuilder(ChildProcess.javaCommand(Reaper.class, 16))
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
