package io.github.ferdos.core.record;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import io.github.ferdos.core.internal.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * SGF's syntax: yields the tree of each game, and knows nothing of what it means. A fault between
 * games comes from {@link #hasNext}. One within a game comes from {@link #next}, and ends the
 * games.
 */
final class SgfParser implements Iterator<Node> {
  private static final int MAX_DEPTH = 10_000;
  private static final int MAX_VALUES = 100_000;
  private static final CharMatcher CAPITAL = CharMatcher.inRange('A', 'Z');
  private static final CharMatcher NOT_LETTER = CAPITAL.or(CharMatcher.inRange('a', 'z')).negate();

  /** Tells a game from a bracket in the text around it. Some programs omit the first semicolon. */
  private static final Pattern GAME =
      Pattern.compile(
          "\\([\\s\\h]*+(?:;[\\s\\h;]*+(?:[()]|[A-Za-z]*+[\\s\\h]*+(?:\\[|\\z))|[A-Z]{1,2}\\[)");

  private static final Pattern MOVE = Pattern.compile(";\\s*+[BW]\\s*+\\[[a-z]{2}]");

  /**
   * The end of a value that has run on into the next property. In the wrong character set, a
   * letter's last byte joins the closing bracket, or stands before it as a backslash.
   */
  private static final Pattern RUN_ON =
      Pattern.compile(
          "[^\\x00-\\x7f](?:\\\\])?[\\s;()]*+([A-Z][A-Za-z]{0,15}+|[a-z]{1,2})\\s*+\\[[^\\[\\]]*+\\z");

  private static final Pattern CHARSET = Pattern.compile("\\bCA\\[([^\\]]{1,40})]|\\(\\s*+;");

  /** What one pair of round brackets holds: nodes, and then branches. */
  private record Sequence(List<List<Property>> nodes, List<Node> branches) {
    Sequence() {
      this(new ArrayList<>(), new ArrayList<>());
    }
  }

  private final String text;

  /** Whether the text came as sound Unicode, whose brackets are beyond doubt. */
  private final boolean unicode;

  private int at;

  /** Where the present game starts. */
  private int game;

  SgfParser(String text, boolean unicode) {
    this.text = text;
    this.unicode = unicode;
  }

  /** Returns where SGF begins in a text, or -1 if it holds none. */
  static int find(String text) {
    Matcher game = GAME.matcher(text);
    Matcher move = MOVE.matcher(text);
    return game.find() ? game.start() : move.find() ? move.start() : -1;
  }

  @Override
  public boolean hasNext() {
    Matcher next = GAME.matcher(text);
    int start = next.find(at) ? next.start() : text.length();
    // Skipping these as prose would hide a game that has lost a bracket or gained one.
    Matcher stray = MOVE.matcher(text).region(at, start);
    if (stray.find()) {
      throw error(stray.start(), "the move " + Text.quote(stray.group()) + " is outside any game");
    }
    at = start;
    return at < text.length();
  }

  @Override
  public Node next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    game = at;
    Deque<Sequence> open = new ArrayDeque<>();
    // Most nodes of a large tree hold one of a few moves and no more.
    Map<List<Property>, List<Property>> shared = new HashMap<>();
    // The main line takes the first branch at every fork, so it ends at the first ")".
    boolean main = true;
    for (int values = 0; ; ) {
      switch (nextSymbol()) {
        case '(' -> {
          if (open.size() == MAX_DEPTH) {
            throw error(at, "variations are nested more than " + MAX_DEPTH + " deep");
          }
          open.push(new Sequence());
          at++;
        }
        case ')' -> {
          at++;
          main = false;
          Sequence closed = open.pop();
          Node first =
              closed.nodes.isEmpty()
                  ? new Node(List.of(), closed.branches)
                  : Node.chain(closed.nodes, closed.branches);
          if (open.isEmpty()) {
            return first;
          }
          open.element().branches.add(first);
        }
        default -> {
          List<Property> node = node(main ? MAX_VALUES - values : Integer.MAX_VALUE);
          values += node.size();
          boolean move = !main && node.size() == 1 && node.get(0).isMove();
          add(move ? shared.computeIfAbsent(node, same -> same) : node, open.element());
        }
      }
    }
  }

  /** SGF allows no node after a branch. One that stands there is kept, as a further branch. */
  private static void add(List<Property> node, Sequence sequence) {
    if (!sequence.branches.isEmpty()) {
      sequence.branches.add(new Node(node, List.of()));
    } else if (!node.isEmpty() || sequence.nodes.isEmpty()) {
      sequence.nodes.add(node);
    }
  }

  private List<Property> node(int mostValues) {
    at += text.charAt(at) == ';' ? 1 : 0;
    List<Property> properties = new ArrayList<>();
    while ("();".indexOf(nextSymbol()) < 0) {
      String name = name();
      do {
        properties.add(new Property(name, value()));
        if (properties.size() > mostValues) {
          throw error(at, "the main line has more than " + MAX_VALUES + " values");
        }
      } while (nextSymbol() == '[');
    }
    return ImmutableList.copyOf(properties);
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

  /** Joins lines at soft breaks, and keeps just the escapes that mean something. */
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
        checkEnd(value, start);
        return Sgf.clean(value.toString());
      } else if (c != '\\' || escaped) {
        value.append(escaped && "\\]:".indexOf(c) >= 0 ? "\\" : "").append(c);
      }
      escaped = c == '\\' && !escaped;
    }
    throw error(start, "the record is cut short: a \"[\" is never closed");
  }

  private void checkEnd(CharSequence value, int start) {
    if (!unicode) {
      Matcher next = RUN_ON.matcher(value);
      if (next.find()) {
        throw error(start, "a text seems to run on into the property " + next.group(1));
      }
    }
  }

  /** Skips white space and returns the character after it. */
  private char nextSymbol() {
    while (at < text.length() && isSpace(text.charAt(at))) {
      at++;
    }
    if (at == text.length()) {
      throw error(at - 1, "the record is cut short: the game has no closing \")\"");
    }
    return text.charAt(at);
  }

  private static boolean isSpace(char c) {
    return (c <= ' ' || c > '~') && Text.SPACE.matches(c);
  }

  private IllegalArgumentException error(int index, String cause) {
    at = text.length();
    long line = text.substring(0, Math.min(index + 1, at)).lines().count();
    return new IllegalArgumentException("line " + line + ": " + cause + (unicode ? "" : advice()));
  }

  private String advice() {
    Matcher named = CHARSET.matcher(text);
    boolean declared = named.find(game + 1) && named.group(1) != null;
    return "; if the character set is not %s, name the right one in CA or save the file as UTF-8"
        .formatted(declared ? Text.quote(named.group(1)) : "ISO-8859-1");
  }
}
