package io.github.ferdos.app.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;

/**
 * The streams of one run.
 *
 * @param terminal whether a person is typing at {@code in} and reading {@code out}
 * @param progress whether {@code err} is a terminal, on which a line can be redrawn
 */
public record Console(
    BufferedReader in, PrintWriter out, PrintWriter err, boolean terminal, boolean progress) {

  /** Set up only if a command prints JSON. */
  private static final class Json {
    static final Gson GSON = new GsonBuilder().serializeNulls().disableHtmlEscaping().create();
  }

  /** Takes the process's streams. What a plug-in prints from now on goes to standard error. */
  public static Console takeOver() {
    boolean terminal = isTerminal();
    Console console =
        new Console(
            new BufferedReader(new InputStreamReader(System.in, UTF_8)),
            new PrintWriter(System.out, true, UTF_8),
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

  /** Prints a record or a map as one line of JSON. */
  public void printJson(Object value) {
    out.println(Json.GSON.toJson(value));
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
}
