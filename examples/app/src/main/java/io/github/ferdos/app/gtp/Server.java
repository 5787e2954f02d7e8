package io.github.ferdos.app.gtp;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import io.github.ferdos.app.io.Console;
import java.io.IOException;
import java.io.Reader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The engine's side of the protocol: ids, comments, the form of replies, and the commands about
 * commands. A command fails by throwing {@link IllegalArgumentException} with the text to send.
 */
public final class Server {
  static final int MAX_LINE = 1 << 16;

  static final String SYNTAX_ERROR = "syntax error";

  private static final Splitter WORDS = Splitter.on(' ').omitEmptyStrings();

  private record Command(int least, int most, Function<List<String>, String> action) {}

  private final Map<String, Command> commands = new LinkedHashMap<>();
  private boolean quitting;

  public Server() {
    query("protocol_version", 0, none -> "2");
    query("known_command", 1, words -> Boolean.toString(commands.containsKey(words.get(0))));
    query("list_commands", 0, none -> String.join("\n", commands.keySet()));
    action("quit", 0, none -> quitting = true);
  }

  /** Adds a command that gives an answer. */
  public void query(String name, int arguments, Function<List<String>, String> action) {
    commands.put(name, new Command(arguments, arguments, action));
  }

  /** Adds a command whose answer is empty. */
  public void action(String name, int arguments, Consumer<List<String>> action) {
    action(name, arguments, arguments, action);
  }

  /** Adds a command whose answer is empty, and whose last arguments may be left out. */
  void action(String name, int least, int most, Consumer<List<String>> action) {
    Function<List<String>, String> silent =
        words -> {
          action.accept(words);
          return "";
        };
    commands.put(name, new Command(least, most, silent));
  }

  /** Answers commands until {@code quit} or the end of the input. */
  public void serve(Console console) throws IOException {
    for (String line; !quitting && (line = readLine(console.in())) != null; ) {
      for (String part = line; part != null && part.length() > MAX_LINE; ) {
        part = readLine(console.in());
      }
      int comment = line.indexOf('#');
      List<String> words = WORDS.splitToList(comment < 0 ? line : line.substring(0, comment));
      if (!words.isEmpty()) {
        String id = words.get(0).matches("[0-9]+") ? words.get(0) : "";
        boolean whole = comment >= 0 || line.length() <= MAX_LINE;
        console.out().print(reply(id, words.subList(id.isEmpty() ? 0 : 1, words.size()), whole));
        console.out().flush();
      }
    }
  }

  private String reply(String id, List<String> words, boolean whole) {
    try {
      checkArgument(whole, SYNTAX_ERROR);
      Command command = words.isEmpty() ? null : commands.get(words.get(0));
      if (command == null) {
        throw new IllegalArgumentException("unknown command");
      }
      List<String> arguments = words.subList(1, words.size());
      checkArgument(
          arguments.size() >= command.least && arguments.size() <= command.most, SYNTAX_ERROR);
      return "=" + id + " " + command.action.apply(arguments) + "\n\n";
    } catch (RuntimeException | Error e) {
      boolean worded = e instanceof IllegalArgumentException && e.getMessage() != null;
      String text = worded ? String.valueOf(e.getMessage()) : e.toString();
      return "?" + id + " " + Console.printable(text) + "\n\n";
    }
  }

  /**
   * Returns a line with spaces for tabs and no other control code, or null at the end of the input.
   * A peer may never end its line, so reading stops once it has passed {@link #MAX_LINE}.
   */
  static @Nullable String readLine(Reader in) throws IOException {
    StringBuilder line = new StringBuilder();
    while (line.length() <= MAX_LINE) {
      int next = in.read();
      if (next < 0 || next == '\n') {
        return next < 0 && line.isEmpty() ? null : line.toString();
      }
      if (next == '\t' || !Character.isISOControl(next)) {
        line.append(next == '\t' ? ' ' : (char) next);
      }
    }
    return line.toString();
  }
}
