package io.github.ferdos.app.gtp;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.ArrayList;
import java.util.List;

/** Splits a command at spaces outside quotes. Nothing else is special: there is no shell. */
final class CommandSplitter {
  private CommandSplitter() {}

  static List<String> split(String command) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    boolean inWord = false;
    char quote = 0;
    for (int i = 0; i <= command.length(); i++) {
      char next = i < command.length() ? command.charAt(i) : ' ';
      if (quote == 0 && Character.isWhitespace(next)) {
        if (inWord) {
          words.add(word.toString());
        }
        word.setLength(0);
        inWord = false;
        continue;
      }
      inWord = true;
      if (quote == 0 ? next == '"' || next == '\'' : next == quote) {
        quote = quote == 0 ? next : 0;
      } else {
        word.append(next);
      }
    }
    checkArgument(quote == 0, "the command \"%s\" has a quote that is not closed", command);
    return words;
  }
}
