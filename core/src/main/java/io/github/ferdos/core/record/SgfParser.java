package io.github.ferdos.core.record;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.AbstractIterator;
import io.github.ferdos.core.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** SGF's syntax: yields the main line of each game, and knows nothing of what it means. */
final class SgfParser extends AbstractIterator<List<SgfParser.Property>> {
  /** One value of a property, and the number of its node along the main line. */
  record Property(int node, String name, String value) {}

  private static final int MAX_DEPTH = 10_000;
  private static final int MAX_VALUES = 100_000;
  private static final CharMatcher CAPITAL = CharMatcher.inRange('A', 'Z');
  private static final CharMatcher NOT_LETTER = CAPITAL.or(CharMatcher.inRange('a', 'z')).negate();

  /** Tells a game from a bracket in the text around it. Some programs omit the first semicolon. */
  private static final Pattern GAME =
      Pattern.compile(
          "\\([\\s\\h]*+(?:;[\\s\\h;]*+(?:[()]|[A-Za-z]*+[\\s\\h]*+(?:\\[|\\z))|[A-Z]{1,2}\\[)");

  private static final Pattern MOVE = Pattern.compile(";\\s*+[BW]\\s*+\\[[a-z]{2}]");

  private final String text;
  private int at;

  SgfParser(String text) {
    this.text = text;
  }

  static boolean recognises(String text) {
    return GAME.matcher(text).find() || MOVE.matcher(text).find();
  }

  @Override
  protected @Nullable List<Property> computeNext() {
    Matcher game = GAME.matcher(text);
    int start = game.find(at) ? game.start() : text.length();
    // Skipping these as prose would hide a game that has lost a bracket or gained one.
    Matcher stray = MOVE.matcher(text).region(at, start);
    if (stray.find()) {
      throw error(stray.start(), "the move " + Text.quote(stray.group()) + " is outside any game");
    }
    at = start;
    return at < text.length() ? mainLine() : endOfData();
  }

  /** The main line takes the first branch at every fork, so it ends at the first ")". */
  private List<Property> mainLine() {
    List<Property> line = new ArrayList<>();
    boolean main = true;
    int node = 0;
    int depth = 0;
    do {
      switch (nextSymbol()) {
        case '(' -> {
          if (++depth > MAX_DEPTH) {
            throw error(at, "variations are nested more than " + MAX_DEPTH + " deep");
          }
          at++;
        }
        case ')' -> {
          main = false;
          depth--;
          at++;
        }
        case ';' -> {
          node++;
          at++;
        }
        default -> {
          String name = name();
          do {
            String value = value();
            if (main && line.add(new Property(node, name, value)) && line.size() > MAX_VALUES) {
              throw error(at, "the main line has more than " + MAX_VALUES + " values");
            }
          } while (nextSymbol() == '[');
        }
      }
    } while (depth > 0);
    return line;
  }

  /** Only the capitals of an old name such as AddBlack count. */
  private String name() {
    int start = at;
    int end = NOT_LETTER.indexIn(text, start);
    at = end < 0 ? text.length() : end;
    String name = text.substring(start, at);
    if (name.isEmpty() || nextSymbol() != '[') {
      String found = text.substring(start, Math.min(start + 12, text.length()));
      throw error(start, "expected a property such as W[aa], but found " + Text.quote(found));
    }
    return CAPITAL.matchesAnyOf(name) ? CAPITAL.retainFrom(name) : Ascii.toUpperCase(name);
  }

  private String value() {
    int start = at++;
    StringBuilder value = new StringBuilder();
    boolean escaped = false;
    while (at < text.length()) {
      char c = text.charAt(at++);
      if (c == '\r' || c == '\n') {
        at += text.startsWith(c == '\r' ? "\n" : "\r", at) ? 1 : 0;
        value.append(escaped ? "" : "\n");
      } else if (c == ']' && !escaped) {
        return value.toString();
      } else if (c != '\\' || escaped) {
        value.append(c);
      }
      escaped = c == '\\' && !escaped;
    }
    throw error(start, "the record is cut short: a \"[\" is never closed");
  }

  /** Skips white space and returns the character after it. */
  private char nextSymbol() {
    while (at < text.length() && Text.SPACE.matches(text.charAt(at))) {
      at++;
    }
    if (at == text.length()) {
      throw error(at - 1, "the record is cut short: the game has no closing \")\"");
    }
    return text.charAt(at);
  }

  private IllegalArgumentException error(int index, String cause) {
    long line = text.substring(0, index + 1).lines().count();
    return new IllegalArgumentException("line " + line + ": " + cause);
  }
}
