package io.github.ferdos.app.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.base.CharMatcher;
import com.google.common.util.concurrent.MoreExecutors;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * The streams of one run.
 *
 * @param terminal whether a person is typing at {@code in} and reading {@code out}
 * @param progress whether {@code err} is a terminal, on which a line can be redrawn
 */
public record Console(
    BufferedReader in, PrintWriter out, PrintWriter err, boolean terminal, boolean progress) {
  /** White space, with the invisible characters that come along when text is pasted. */
  public static final CharMatcher SPACE =
      CharMatcher.whitespace().or(CharMatcher.anyOf("\uFEFF\u200B\u2060"));

  /** All that a name on one line cannot show. */
  public static final CharMatcher SPACE_OR_CONTROL = SPACE.or(CharMatcher.javaIsoControl());

  private static final int BAR_WIDTH = 30;
  private static final String ERASE = "\r\033[K";
  private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;]*m");

  /**
   * Takes the process's streams. What a plug-in prints from now on goes to standard error, and a
   * failed write to {@code out} throws.
   */
  public static Console takeOver() {
    boolean terminal = isTerminal();
    Console console =
        new Console(
            new BufferedReader(new InputStreamReader(System.in, UTF_8)),
            new PrintWriter(new StandardOutput(), true, UTF_8),
            new PrintWriter(System.err, true, UTF_8),
            terminal,
            Boolean.parseBoolean(System.getProperty("ferdos.progress", "" + terminal)));
    System.setOut(System.err);
    System.setIn(InputStream.nullInputStream());
    return console;
  }

  /** Returns whether {@code out} may hold colour codes. */
  public boolean coloured() {
    // A terminal that understands them sets TERM, which the old Windows console does not.
    return terminal
        && System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
        && !System.getenv().getOrDefault("TERM", "dumb").equals("dumb");
  }

  /**
   * Does some work. Meanwhile, if {@code err} is a terminal, it shows a status line there, which is
   * read from another thread.
   */
  @SuppressWarnings("FutureReturnValueIgnored") // Shutting the executor down ends the redrawing.
  public <T> T withStatus(Supplier<String> status, Supplier<T> work) {
    if (!progress) {
      return work.get();
    }
    ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    timer.scheduleAtFixedRate(() -> showStatus(status.get()), 500, 200, MILLISECONDS);
    try {
      return work.get();
    } finally {
      MoreExecutors.shutdownAndAwaitTermination(timer, Duration.ofSeconds(2));
      showStatus("");
    }
  }

  /** Replaces the status line. An empty one makes way for a line of standard output. */
  public void showStatus(String status) {
    if (progress) {
      err.print(ERASE + status);
      err.flush();
    }
  }

  /** Prints a line on standard error, in place of any status line, which then follows it. */
  public void printAboveStatus(String line) {
    err.println(progress ? ERASE + line : line);
  }

  /** Returns the status for a known number of games. */
  public static String progressBar(long done, long games) {
    int filled = (int) (BAR_WIDTH * (double) done / games);
    return "[%s%s] %,d of %,d games"
        .formatted("#".repeat(filled), "-".repeat(BAR_WIDTH - filled), done, games);
  }

  /** Prints a failure as one line on standard error. */
  public void printError(String message) {
    err.println(errorLine(message));
  }

  /** Returns the line that {@link #printError} prints. */
  public static String errorLine(String message) {
    return "ferdos: " + printable(message);
  }

  /** Returns a plug-in's or a user's text on one line, with nothing that a terminal would obey. */
  public static String printable(String text) {
    return CharMatcher.javaIsoControl().collapseFrom(COLOUR.matcher(text).replaceAll(""), ' ');
  }

  @SuppressWarnings("SystemConsoleNull") // Before Java 22, null is the only sign.
  private static boolean isTerminal() {
    java.io.Console console = System.console();
    try {
      return console != null
          && (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }

  /**
   * The process's standard output, on which a failed write ends the command. {@code System.out} and
   * a {@code PrintWriter} both swallow an {@link IOException}, but let an unchecked one through.
   */
  private static final class StandardOutput extends OutputStream {
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      try {
        out.write(bytes, offset, length);
      } catch (IOException e) {
        throw new ExplainedException("cannot write to standard output: " + e.getMessage(), e);
      }
    }
  }
}
