package io.github.ferdos.app.io;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Supplier;

/** A status line that redraws itself on standard error while work runs, if that is a terminal. */
public final class Progress {
  private static final int BAR_WIDTH = 30;

  private static final String ERASE = "\r\033[K";

  private final Console console;
  private final Supplier<String> status;
  private boolean done;

  private Progress(Console console, Supplier<String> status) {
    this.console = console;
    this.status = status;
  }

  /** Does the work, and meanwhile shows the status, which is read from another thread. */
  @SuppressWarnings("FutureReturnValueIgnored") // Shutting the executor down ends the redrawing.
  public static <T> T during(Console console, Supplier<String> status, Supplier<T> work) {
    if (!console.progress()) {
      return work.get();
    }
    Progress progress = new Progress(console, status);
    ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    timer.scheduleAtFixedRate(() -> progress.draw(false), 500, 200, MILLISECONDS);
    try {
      return work.get();
    } finally {
      timer.shutdown();
      progress.draw(true);
    }
  }

  /** Prints a line on standard error, in place of any status line, which then follows it. */
  public static void printAbove(Console console, String line) {
    console.err().println(console.progress() ? ERASE + line : line);
  }

  /** Clears any status line, so that a line of standard output can take its place. */
  public static void erase(Console console) {
    if (console.progress()) {
      console.err().print(ERASE);
      console.err().flush();
    }
  }

  private synchronized void draw(boolean last) {
    done |= last;
    console.err().print(done ? ERASE : ERASE + status.get());
    console.err().flush();
  }

  /** Returns the status for a known number of games. */
  public static String bar(long done, long games) {
    int filled = (int) (BAR_WIDTH * (double) done / games);
    return "[%s%s] %,d of %,d games"
        .formatted("#".repeat(filled), "-".repeat(BAR_WIDTH - filled), done, games);
  }
}
