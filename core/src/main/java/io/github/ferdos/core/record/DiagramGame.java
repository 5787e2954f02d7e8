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
        .map(line -> isRow(line, text) && !PlainGames.namesVariant(line, defaults))
        .orElseGet(() -> rows(text).noneMatch(LABEL::matchesAnyOf) && hasCells(text));
  }

  /** Letters with no cells beside them are moves under gravity. */
  private static boolean isRow(String line, String text) {
    String signs = PADDING.or(LABEL).removeFrom(line);
    return !PlainGames.CELL.matcher(line).find()
        && (2 * CELL.countIn(signs) > signs.length()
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
                !Text.SPACE.trimFrom(line).startsWith("#") || CELL.or(PADDING).matchesAllOf(line));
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
