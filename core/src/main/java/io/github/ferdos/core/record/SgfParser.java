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
import java.util.stream.IntStream;

/**
 * SGF's syntax: yields the tree of each game, and knows nothing of what it means. A fault comes
 * from {@link #next}, which then goes on with the next game that {@link Sgf#nextRoot} finds.
 */
final class SgfParser implements Iterator<Node> {
  private static final int MAX_DEPTH = 10_000;
  private static final int MAX_VALUES = 100_000;
  private static final String UNCLOSED = "the record is cut short: a \"[\" is never closed";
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

  /** The end of a value that was cut short, and has run on into the next game. */
  private static final Pattern NEXT_GAME =
      Pattern.compile("\\(\\s*+;\\s*+(?:FF|GM|SZ)\\[[\\d:]++\\z");

  private static final Pattern CHARSET = Pattern.compile("\\bCA\\[([^\\]]{1,40})]|\\(\\s*+;");

  /** What one pair of round brackets holds: nodes, and then branches. */
  private record Sequence(List<List<Property>> nodes, List<Node> branches) {
    Sequence() {
      this(new ArrayList<>(), new ArrayList<>());
    }
  }

  private final Decoder input;

  /** The part of the input that is held, which the indexes below refer to. */
  private String text;

  private int at;

  /** Where the present game starts. */
  private int game;

  /** Where the present game must have ended. */
  private int end;

  /**
   * How far a faulty game was read. It may have swallowed others, each of which is read once more.
   */
  private int damaged;

  /** The number of the line that {@link #counted} is on. */
  private int line = 1;

  private int counted;

  /** Takes the text that has been read from the input so far. */
  SgfParser(String text, Decoder input) {
    this.text = text;
    this.input = input;
  }

  /** Returns where SGF begins in a text, or -1 if it holds none. */
  static int find(String text) {
    Matcher game = GAME.matcher(text);
    Matcher move = MOVE.matcher(text);
    return game.find() ? game.start() : move.find() ? move.start() : -1;
  }

  @Override
  public boolean hasNext() {
    while (nextOpening() == text.length() && !MOVE.matcher(text).find(at)) {
      if (!readMore()) {
        return false;
      }
    }
    return true;
  }

  private boolean readMore() {
    String piece = input.next(text.length() - game);
    text = text.concat(piece);
    return !piece.isEmpty();
  }

  /** Lets go of the games that have been read, once they are most of the text. */
  private void dropReadText() {
    if (at > text.length() / 2) {
      line += lineBreaks(counted, at);
      text = text.substring(at);
      damaged = Math.max(0, damaged - at);
      counted = 0;
      at = 0;
    }
  }

  /** Returns where the game after the present one opens, or else where the input ends. */
  private int nextRoot() {
    int root = Sgf.nextRoot(text, game);
    while (root == text.length() && readMore()) {
      root = Sgf.nextRoot(text, game);
    }
    return root;
  }

  /** Returns whether the present game may have a further character. */
  private boolean goesOn() {
    if (at >= text.length() && at - game > Decoder.MAX_LENGTH) {
      throw error(
          game,
          "the game is never closed, or is larger than " + (Decoder.MAX_LENGTH >> 20) + " MiB");
    }
    return at < end && (at < text.length() || readMore());
  }

  private int nextOpening() {
    Matcher next = GAME.matcher(text);
    return next.find(at) ? next.start() : text.length();
  }

  @Override
  public Node next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    dropReadText();
    int opening = nextOpening();
    // Skipping moves as prose would hide a game that has lost its opening bracket.
    Matcher stray = MOVE.matcher(text).region(at, opening);
    if (stray.find()) {
      game = at;
      throw outside(stray);
    }
    game = opening;
    at = game;
    end = game < damaged ? nextRoot() : Integer.MAX_VALUE;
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
            checkNoMoveFollows();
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

  /** A game that has gained a closing bracket must not pass for a shorter one. */
  private void checkNoMoveFollows() {
    Matcher stray = MOVE.matcher(text).region(at, nextOpening());
    if (stray.find() && !Sgf.ROOT_PROPERTY.matcher(text).region(at, stray.start()).find()) {
      throw outside(stray);
    }
  }

  private IllegalArgumentException outside(Matcher move) {
    return error(move.start(), "the move " + Text.quote(move.group()) + " is outside any game");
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
    // The decoder has obeyed it. Kept in a variation, it would misname the UTF-8 that we write.
    properties.removeIf(property -> property.name().equals("CA"));
    return ImmutableList.copyOf(properties);
  }

  /** Only the capitals of an old name such as AddBlack count. */
  private String name() {
    int start = at;
    int after = NOT_LETTER.indexIn(text, start);
    at = after < 0 ? text.length() : after;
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
    while (goesOn()) {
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
    throw error(start, UNCLOSED);
  }

  private void checkEnd(CharSequence value, int start) {
    if (NEXT_GAME.matcher(text).region(start, at - 1).find()) {
      throw error(start, UNCLOSED);
    }
    if (!input.isUnicode()) {
      Matcher next = RUN_ON.matcher(value);
      if (next.find()) {
        throw error(start, "a text seems to run on into the property " + next.group(1));
      }
    }
  }

  /** Skips white space and returns the character after it. */
  private char nextSymbol() {
    while (goesOn() && isSpace(text.charAt(at))) {
      at++;
    }
    if (!goesOn()) {
      throw error(at - 1, "the record is cut short: the game has no closing \")\"");
    }
    return text.charAt(at);
  }

  private static boolean isSpace(char c) {
    return (c <= ' ' || c > '~') && Text.SPACE.matches(c);
  }

  /** Returns a fault of the present game, and skips the rest of that game. */
  private IllegalArgumentException error(int index, String cause) {
    damaged = Math.max(damaged, at);
    at = text.length(); // If the game is too long to skip, none of its parts may pass for another.
    at = nextRoot();
    line += lineBreaks(counted, game);
    counted = game;
    // A game that is not closed is at fault where it stops, not at the end of those that follow.
    int place = line + lineBreaks(game, Math.min(index, at - 1));
    return new IllegalArgumentException(
        "line " + place + ": " + cause + (input.isUnicode() ? "" : advice()));
  }

  private int lineBreaks(int from, int to) {
    return (int)
        IntStream.range(from, to)
            .filter(
                i ->
                    text.charAt(i) == '\n'
                        || (text.charAt(i) == '\r' && !text.startsWith("\n", i + 1)))
            .count();
  }

  private String advice() {
    Matcher named = CHARSET.matcher(text);
    boolean declared = named.find(game + 1) && named.group(1) != null;
    return "; if the character set is not %s, name the right one in CA or save the file as UTF-8"
        .formatted(declared ? Text.quote(named.group(1)) : "ISO-8859-1");
  }
}
