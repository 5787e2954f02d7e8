package io.github.ferdos.app.play;

import static io.github.ferdos.app.text.Spaces.SPACE;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.io.FileNames;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** What a person types, an entry at a time. A line may hold several moves. */
final class Keyboard {
  private static final CharMatcher SEPARATOR = SPACE.or(CharMatcher.anyOf(",;"));

  private final Console console;
  private String rest = "";

  Keyboard(Console console) {
    this.console = console;
  }

  /** Returns the next word: empty for a blank line, and nothing at the end of the input. */
  Optional<String> word(String prompt) throws IOException {
    if (rest.isEmpty()) {
      // In a pipe nobody's Enter ends the prompt's line.
      console.out().print(console.terminal() ? prompt + " > " : prompt + System.lineSeparator());
      console.out().flush();
      String line = console.in().readLine();
      if (line == null) {
        return Optional.empty();
      }
      rest = SEPARATOR.trimLeadingFrom(line);
    }
    String word = Splitter.on(SEPARATOR).split(rest).iterator().next();
    rest = SEPARATOR.trimLeadingFrom(rest.substring(word.length()));
    return Optional.of(word);
  }

  /** Takes the rest of the line as a file's name. No shell is here to read quotes or a tilde. */
  Optional<Path> file() {
    String name = SPACE.trimFrom(rest).replaceFirst("^([\"'])(.*)\\1$", "$2");
    dropLine();
    if (name.startsWith("~/")) {
      return Optional.of(FileNames.path(System.getProperty("user.home") + name.substring(1)));
    }
    return name.isEmpty() ? Optional.empty() : Optional.of(FileNames.path(name));
  }

  /** Forgets the rest of the line. */
  void dropLine() {
    rest = "";
  }
}
