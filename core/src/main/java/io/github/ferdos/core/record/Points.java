package io.github.ferdos.core.record;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.internal.Text;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How SGF spells the points and moves of one game.
 *
 * @param named whether a point is its cell's name. Otherwise it is a column letter and a row
 *     letter, and {@code aa} is in the highest row
 */
record Points(Size size, boolean named) {
  private static final Pattern LETTERS = Pattern.compile("(?i)\\b[a-z]{2}\\b");
  private static final Pattern NAME = Pattern.compile("[a-z][1-9]\\d?");
  private static final Splitter COMMAS = Splitter.on(',').trimResults().omitEmptyStrings();

  /** The properties whose values are points, or in LB begin with one. */
  private static final Set<String> PROPERTIES =
      Set.of(
          "B", "W", "AB", "AW", "AE", "XB", "CR", "SQ", "TR", "MA", "LB", "SL", "AR", "LN", "DD",
          "VW", "TB", "TW");

  static Points of(Position position) {
    return of(position.ruleset(), position.board().size());
  }

  static Points of(Ruleset ruleset, Size size) {
    return new Points(size, ruleset.variant().conventions().hasNamedPoints());
  }

  Property property(Move move) {
    return new Property(Sgf.letter(move.colour()), point(move.cell()));
  }

  /** Reads a W or B property. */
  Move move(Property property) {
    checkArgument(!isPass(property), "a player may not pass here");
    return Move.of(cell(property.text()), property.colour());
  }

  boolean isPass(Property move) {
    return switch (Text.fold(move.text())) {
      case "" -> true;
      case "pa", "pass" -> named;
      case "tt" -> size.columns() <= 19 && size.rows() <= 19;
      default -> false;
    };
  }

  String point(Cell cell) {
    checkArgument(size.contains(cell), "%s is off the %s board", cell, size);
    return named
        ? cell.toString()
        : "" + (char) ('a' + cell.column()) + (char) ('a' + size.rows() - 1 - cell.row());
  }

  /** Reads a {@link #point}. Capitals would name lines 27 to 52, so they can only be a slip. */
  private Cell cell(String point) {
    String text = Text.fold(point);
    boolean letters = LETTERS.matcher(text).matches();
    if (named && letters) {
      new Points(size, false).cell(point); // One that is off the board is refused for that.
      throw new IllegalArgumentException(
          Text.quote(point)
              + " is not a point of this game, such as c3; programs that write two letters, as Little"
              + " Golem does, differ on which row and colour come first");
    }
    if (named ? !NAME.matcher(text).matches() : !letters) {
      throw new IllegalArgumentException(
          Text.quote(point)
              + " is not a point, such as "
              + (named ? "c3" : "aa")
              + (NAME.matcher(text).matches()
                  ? "; only a variant with named points, such as the classic hex, writes them so"
                  : ""));
    }
    int column = text.charAt(0) - 'a';
    int row =
        named ? Integer.parseInt(text.substring(1)) - 1 : size.rows() - 1 - (text.charAt(1) - 'a');
    if (column >= size.columns() || row < 0 || row >= size.rows()) {
      throw new IllegalArgumentException(Text.quote(point) + " is off the " + size + " board");
    }
    return Cell.of(column, row);
  }

  /** Reads a point, a block such as {@code aa:bc}, or several that some programs join by commas. */
  List<Cell> cells(String points) {
    return COMMAS.splitToStream(points).distinct().flatMap(this::block).distinct().toList();
  }

  private Stream<Cell> block(String points) {
    int colon = points.indexOf(':');
    if (colon < 0) {
      return Stream.of(cell(points));
    }
    Cell from = cell(points.substring(0, colon));
    Cell to = cell(points.substring(colon + 1));
    return size.cells().stream()
        .filter(cell -> (cell.column() - from.column()) * (cell.column() - to.column()) <= 0)
        .filter(cell -> (cell.row() - from.row()) * (cell.row() - to.row()) <= 0);
  }

  /** Returns a property with each of its points of two letters spelled as this game spells it. */
  Property fromLetters(Property property) {
    if (!PROPERTIES.contains(property.name())) {
      return property;
    }
    Matcher points = LETTERS.matcher(property.value());
    int label = property.name().equals("LB") ? property.value().indexOf(':') : Integer.MAX_VALUE;
    return new Property(
        property.name(),
        points.replaceAll(found -> found.start() < label ? fromLetters(found.group()) : "$0"));
  }

  private String fromLetters(String point) {
    try {
      return point(new Points(size, false).cell(point));
    } catch (IllegalArgumentException offTheBoard) {
      return point;
    }
  }
}
