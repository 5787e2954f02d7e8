package io.github.ferdos.core.record;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.collect.FluentIterable;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.internal.Text;
import java.util.List;
import java.util.regex.Pattern;

/** How SGF spells this game's values. */
final class Sgf {
  /** Starts the value of RU, before the variant. */
  static final String RULES_PREFIX = "ferdos:";

  /** Starts the comment that holds a forfeit's reason, for which SGF has no property. */
  static final String FORFEIT_PREFIX = "Forfeit: ";

  private static final Pattern POINT = Pattern.compile("[a-z]{2}");
  private static final Splitter COMMAS = Splitter.on(',').trimResults().omitEmptyStrings();

  private Sgf() {}

  static String letter(Colour colour) {
    return colour == Colour.WHITE ? "W" : "B";
  }

  /** Returns a column letter and a row letter; {@code aa} is top left. */
  static String point(Cell cell, Size size) {
    return "" + (char) ('a' + cell.column()) + (char) ('a' + size.rows() - 1 - cell.row());
  }

  /** Reads a {@link #point}. Capitals would name lines 27 to 52, so they can only be a slip. */
  static Cell cell(String point, Size size) {
    String letters = Text.fold(point);
    checkArgument(
        POINT.matcher(letters).matches(), "%s is not a point, such as aa", Text.quote(point));
    int column = letters.charAt(0) - 'a';
    int row = size.rows() - 1 - (letters.charAt(1) - 'a');
    checkArgument(
        column < size.columns() && row >= 0, "%s is off the %s board", Text.quote(point), size);
    return Cell.of(column, row);
  }

  /** Reads a point, a block such as {@code aa:bc}, or several that some programs join by commas. */
  static Iterable<Cell> cells(String points, Size size) {
    return FluentIterable.from(COMMAS.split(points)).transformAndConcat(part -> block(part, size));
  }

  private static List<Cell> block(String points, Size size) {
    int colon = points.indexOf(':');
    if (colon < 0) {
      return List.of(cell(points, size));
    }
    Cell from = cell(points.substring(0, colon), size);
    Cell to = cell(points.substring(colon + 1), size);
    return size.cells().stream()
        .filter(cell -> (cell.column() - from.column()) * (cell.column() - to.column()) <= 0)
        .filter(cell -> (cell.row() - from.row()) * (cell.row() - to.row()) <= 0)
        .toList();
  }
}
