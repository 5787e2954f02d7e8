package io.github.ferdos.core.record;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Streams;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.internal.Text;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A diagram as a game that starts from it. */
final class DiagramGame {
  private static final CharMatcher CELL = CharMatcher.anyOf("xXoO0.#/");
  private static final CharMatcher LABEL = CharMatcher.inRange('1', '9');
  private static final CharMatcher PADDING = Text.SPACE.or(CharMatcher.anyOf("()[],;"));

  /** A line that may as well hold only move numbers as only empty cells. */
  private static final CharMatcher UNDECIDED = CharMatcher.anyOf(".…0").or(LABEL).or(PADDING);

  private static final Pattern COLUMNS = Pattern.compile("(?i)ab(?:c(?:d[e-y]*+)?)?");

  private DiagramGame() {}

  /** The first telling line decides. A slip in it is forgiven, so that the error can name it. */
  static boolean recognises(String text, Defaults defaults) {
    return Streams.stream(PlainGames.lines(text))
        .filter(line -> !UNDECIDED.matchesAllOf(line))
        .findFirst()
        .map(line -> isRow(line) && !PlainGames.namesVariant(line, defaults))
        .orElseGet(() -> rows(text).anyMatch(row -> CharMatcher.anyOf("xXoO0.").matchesAnyOf(row)));
  }

  private static boolean isRow(String line) {
    String signs = PADDING.or(LABEL).removeFrom(line);
    return !PlainGames.CELL.matcher(line).find()
        && (2 * CELL.countIn(signs) > signs.length() || COLUMNS.matcher(signs).matches());
  }

  /** A line that starts with # is a comment, unless it can be a row with a blocked first cell. */
  private static Stream<String> rows(String text) {
    return text.lines()
        .filter(
            line ->
                !Text.SPACE.trimFrom(line).startsWith("#") || CELL.or(PADDING).matchesAllOf(line));
  }

  /** A diagram with row numbers is a whole board. Any other goes on one that grows if it must. */
  static GameRecord read(String text, Defaults defaults) {
    String diagram = rows(text).collect(joining("\n"));
    Ruleset ruleset = defaults.ruleset();
    Board board = Board.parse(diagram);
    if (LABEL.matchesNoneOf(diagram)) {
      Size least = defaults.sizeOr(ruleset.variant().defaultSize());
      Size own = board.size();
      board =
          Board.parse(
              diagram,
              Size.of(
                  Math.max(least.columns(), own.columns()), Math.max(least.rows(), own.rows())));
    }
    Position start =
        defaults.toMove() == null ? ruleset.start(board) : ruleset.start(board, defaults.toMove());
    return GameRecord.of(start);
  }
}
