package io.github.ferdos.core.record;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterators;
import com.google.common.collect.PeekingIterator;
import com.google.common.collect.Streams;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.NotationException;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.internal.Text;
import io.github.ferdos.core.record.RecordReader.Defaults;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Games as people type them. A line that opens with a variant starts a game, and any other line
 * holds more moves.
 */
final class PlainGames implements Iterator<GameRecord> {
  private static final String NOT_A_RECORD =
      "not a game record; expected SGF, moves such as c3 b2, a position on one line or a diagram";

  /** A cell's name, or several run together, anywhere in a line. */
  static final Pattern CELL =
      Pattern.compile("(?<![\\p{L}\\d])(?:[a-zA-Z][1-9]\\d?)++(?![\\p{L}\\d])");

  /** More lines than any game needs, so that a long text that is none is refused at once. */
  private static final int LONGEST_GAME = 2_000;

  private static final Splitter LINES =
      Splitter.onPattern("\\R").trimResults(Text.SPACE).omitEmptyStrings();
  private static final Splitter WORDS = Splitter.on(Text.SPACE).omitEmptyStrings().limit(2);
  private static final Pattern MOVE_OR_NUMBER = Pattern.compile("(?:[a-zA-Z]\\d++)++\\b|\\d+\\b");
  private static final Pattern SPLIT_MOVE = Pattern.compile("[a-zA-Z][\\h,;]");
  private static final Pattern WORD = Pattern.compile("\\p{L}[^\\d\\h\\v,;]");
  private static final Pattern SIZE = Pattern.compile("\\d++(?:[xX×]\\d++)?(?:\\h|$)");
  private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\d_-]*+(?::.*)?");

  private final PeekingIterator<String> lines;
  private final Defaults defaults;
  private boolean started;

  PlainGames(String text, Defaults defaults) {
    this.lines = Iterators.peekingIterator(lines(text));
    this.defaults = defaults;
  }

  /** Returns the lines that are neither blank nor comments, trimmed. */
  static Iterator<String> lines(String text) {
    return Iterators.filter(LINES.split(text).iterator(), line -> !line.startsWith("#"));
  }

  /** Returns whether a line opens with one of the variants. */
  static boolean namesVariant(String line, Defaults defaults) {
    if (MOVE_OR_NUMBER.matcher(line).lookingAt()) {
      return false;
    }
    String key = Text.key(WORDS.splitToList(line).get(0).split(":", 2)[0]);
    return defaults.variants().all().stream().map(Variant::id).map(Text::key).anyMatch(key::equals);
  }

  @Override
  public boolean hasNext() {
    return lines.hasNext() && (!started || atNewGame());
  }

  /** Even a faulty game is read to its end, so that {@link #hasNext} tells of another. */
  @Override
  public GameRecord next() {
    started = true;
    try {
      Position position = atNewGame() ? parse(nextLine()) : firstMoves(nextLine());
      while (lines.hasNext() && !atNewGame()) {
        position = position.play(nextLine());
      }
      return GameRecord.of(position);
    } finally {
      for (int left = LONGEST_GAME; left > 0 && lines.hasNext() && !atNewGame(); left--) {
        lines.next();
      }
    }
  }

  private String nextLine() {
    return requireNonNull(lines.next());
  }

  private boolean atNewGame() {
    return startsGame(requireNonNull(lines.peek()), defaults);
  }

  /** A word before a size can only be meant as a variant, known or not. */
  private static boolean startsGame(String line, Defaults defaults) {
    return (hasSize(line)
            && !MOVE_OR_NUMBER.matcher(line).lookingAt()
            && !SPLIT_MOVE.matcher(line).lookingAt())
        || namesVariant(line, defaults);
  }

  /** Where a line is a game by itself, so is any first word that cannot be a move. */
  static boolean startsWithVariant(String line, Defaults defaults) {
    return WORD.matcher(line).lookingAt()
        || (!Text.SPACE.matchesAllOf(line) && startsGame(line, defaults));
  }

  private static boolean hasSize(String line) {
    List<String> words = WORDS.splitToList(line);
    return words.size() == 2 && SIZE.matcher(words.get(1)).lookingAt();
  }

  private Position parse(String line) {
    List<String> words = WORDS.splitToList(line);
    String sized =
        defaults.size() == null || hasSize(line)
            ? line
            : words.get(0) + " " + defaults.size() + line.substring(words.get(0).length());
    return Position.parse(sized, defaults.variants());
  }

  private Position firstMoves(String line) {
    Ruleset ruleset = defaults.ruleset();
    Position start = ruleset.start(defaults.sizeOr(ruleset.variant().defaultSize()));
    try {
      return start.play(line);
    } catch (NotationException e) {
      throw opensWithMove(line, start) ? e : explainFirstWord(line, e);
    }
  }

  /** A single letter is a move only under gravity, which the position knows. */
  private static boolean opensWithMove(String line, Position start) {
    try {
      return MOVE_OR_NUMBER.matcher(line).lookingAt()
          || start.play(WORDS.splitToList(line).get(0)).ply() > 0;
    } catch (NotationException notAMove) {
      return false;
    }
  }

  /** The line may have a slip in a variant or in a move, or have nothing to do with a game. */
  private IllegalArgumentException explainFirstWord(String line, NotationException notAMove) {
    List<String> words = WORDS.splitToList(line);
    boolean hasMoves = CELL.matcher(line).find();
    boolean sentence = !hasMoves && words.size() > 1 && line.length() > 16;
    if (NAME.matcher(words.get(0)).matches() && !sentence) {
      return new IllegalArgumentException(
          "%s is not a move, such as c3, nor a variant: %s"
              .formatted(Text.quote(words.get(0)), defaults.variants()),
          notAMove);
    }
    boolean markup = line.startsWith("<") || line.startsWith("{");
    return hasMoves && !markup ? notAMove : new IllegalArgumentException(NOT_A_RECORD, notAMove);
  }

  /** A diagram as a game that starts from it. */
  static final class DiagramGame {
    private static final CharMatcher SIGN = CharMatcher.anyOf("xXoO0.#/");
    private static final CharMatcher LABEL = CharMatcher.inRange('1', '9');
    private static final CharMatcher PADDING = Text.SPACE.or(CharMatcher.anyOf("()[],;"));

    /** A line that may as well hold only move numbers as only empty cells. */
    private static final CharMatcher UNDECIDED = CharMatcher.anyOf(".…0").or(LABEL).or(PADDING);

    private static final Pattern COLUMNS = Pattern.compile("(?i)ab(?:c(?:d[e-y]*+)?)?");

    private DiagramGame() {}

    /** The first telling line decides. A slip in it is forgiven, so that the error can name it. */
    static boolean recognises(String text, Defaults defaults) {
      return Streams.stream(lines(text))
          .filter(line -> !UNDECIDED.matchesAllOf(line))
          .findFirst()
          .map(line -> isRow(line, text) && !namesVariant(line, defaults))
          .orElseGet(() -> rows(text).noneMatch(LABEL::matchesAnyOf) && hasCells(text));
    }

    /** Letters with no cells beside them are moves under gravity. */
    private static boolean isRow(String line, String text) {
      String signs = PADDING.or(LABEL).removeFrom(line);
      return !CELL.matcher(line).find()
          && (2 * SIGN.countIn(signs) > signs.length()
              || (COLUMNS.matcher(signs).matches() && hasCells(text)));
    }

    private static boolean hasCells(String text) {
      return rows(text).anyMatch(CharMatcher.anyOf("xXoO0.")::matchesAnyOf);
    }

    /** A line that starts with # is a comment, unless it can be a row with a blocked first cell. */
    private static Stream<String> rows(String text) {
      return text.lines()
          .filter(
              line ->
                  !Text.SPACE.trimFrom(line).startsWith("#")
                      || SIGN.or(PADDING).matchesAllOf(line));
    }

    /** A diagram with row numbers is a whole board. Any other goes on one that grows if it must. */
    static GameRecord read(String text, Defaults defaults) {
      String diagram = rows(text).collect(joining("\n"));
      Ruleset ruleset = defaults.ruleset();
      Size size = Board.parse(diagram).size();
      if (LABEL.matchesNoneOf(diagram)) {
        Size least = defaults.sizeOr(ruleset.variant().defaultSize());
        size =
            Size.of(Math.max(least.columns(), size.columns()), Math.max(least.rows(), size.rows()));
      }
      Position start = ruleset.start(diagram, size);
      return GameRecord.of(
          defaults.toMove() == null ? start : ruleset.start(start.board(), defaults.toMove()));
    }
  }
}
