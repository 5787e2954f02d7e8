package io.github.ferdos.core.record;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.internal.Text;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How SGF spells this game's values. */
final class Sgf {
  /**
   * What only a root has, by which games are found in SGF that cannot be parsed yet, or at all. The
   * first look ahead only saves time, since every byte of a file passes here.
   */
  static final Pattern ROOT_PROPERTY =
      Pattern.compile(
          "(?=[CFGS])(?<![A-Za-z\\[])(?:(?:FF|GM|SZ)\\s*+\\[[\\d:]++]"
              + "|C[a-z]{0,9}A[a-z]{0,9}\\s*+\\[\\s*+(?<charset>\\p{Alnum}[\\w.:-]{0,40})\\s*+])");

  private static final Pattern TREE_OR_PROPERTY =
      Pattern.compile(
          "(?=[(CFGS])(?:(?<tree>\\(\\s*+(?:;|(?=[A-Z]{2}\\[)))|" + ROOT_PROPERTY + ")");

  /** Starts the value of RU, before the variant. */
  static final String RULES_PREFIX = "ferdos:";

  /** The game that GM[4] stands for, as a ruleset. */
  static final String FIVE_IN_A_ROW = "shapes";

  /** Our own property, which keeps the RU of another program, since ours takes its place. */
  static final String OTHER_RULES = "XR";

  /** Starts the line of a comment that holds a forfeit's reason, for which SGF has no property. */
  static final String FORFEIT_PREFIX = "Forfeit:";

  private static final CharMatcher LETTER = CharMatcher.inRange('a', 'z');
  private static final Splitter COMMAS = Splitter.on(',').trimResults().omitEmptyStrings();

  private static final CharMatcher PRINTABLE_ASCII = CharMatcher.inRange(' ', '~');

  private Sgf() {}

  static boolean isFiveInARow(Ruleset ruleset) {
    return ruleset.toString().equals(FIVE_IN_A_ROW);
  }

  /** Returns text as SGF keeps it: line breaks are line feeds, and other control codes spaces. */
  static String clean(String text) {
    return PRINTABLE_ASCII.matchesAllOf(text)
        ? text
        : text.replaceAll("\\R", "\n")
            .replaceAll("[\\p{Cc}&&[^\\n]]", " ")
            .replaceAll("\\p{Cs}", "\uFFFD");
  }

  /** Returns text {@linkplain #clean clean} and trimmed. */
  static String lines(String text) {
    return Text.SPACE.trimFrom(clean(text));
  }

  /** Returns text {@linkplain #clean clean}, trimmed and on one line. */
  static String line(String text) {
    return lines(text).replace('\n', ' ');
  }

  static Property property(Move move, Size size) {
    return new Property(letter(move.colour()), point(move.cell(), size));
  }

  /** Reads a W or B property. */
  static Move move(Property property, Size size) {
    String point = Text.fold(property.text());
    checkArgument(!isPass(point, size), "a player may not pass in this game");
    return Move.of(cell(point, size), property.name().equals("W") ? Colour.WHITE : Colour.BLACK);
  }

  static boolean isPass(Property move, Size size) {
    return isPass(Text.fold(move.text()), size);
  }

  private static boolean isPass(String point, Size size) {
    return point.isEmpty() || (point.equals("tt") && size.columns() <= 19 && size.rows() <= 19);
  }

  static String letter(Colour colour) {
    return colour == Colour.WHITE ? "W" : "B";
  }

  /** Returns a column letter and a row letter; {@code aa} is top left. */
  static String point(Cell cell, Size size) {
    checkArgument(size.contains(cell), "%s is off the %s board", cell, size);
    return "" + (char) ('a' + cell.column()) + (char) ('a' + size.rows() - 1 - cell.row());
  }

  /** Reads a {@link #point}. Capitals would name lines 27 to 52, so they can only be a slip. */
  static Cell cell(String point, Size size) {
    String letters = Text.fold(point);
    if (letters.length() != 2 || !LETTER.matchesAllOf(letters)) {
      throw new IllegalArgumentException(Text.quote(point) + " is not a point, such as aa");
    }
    int column = letters.charAt(0) - 'a';
    int row = size.rows() - 1 - (letters.charAt(1) - 'a');
    if (column >= size.columns() || row < 0) {
      throw new IllegalArgumentException(Text.quote(point) + " is off the " + size + " board");
    }
    return Cell.of(column, row);
  }

  /** Reads a point, a block such as {@code aa:bc}, or several that some programs join by commas. */
  static List<Cell> cells(String points, Size size) {
    return COMMAS
        .splitToStream(points)
        .distinct()
        .flatMap(part -> block(part, size).stream())
        .distinct()
        .toList();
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

  /** Returns where the first game that opens after an index does so, or else the text's length. */
  static int nextRoot(String text, int index) {
    int tree = index;
    for (Matcher found = TREE_OR_PROPERTY.matcher(text).region(index, text.length());
        found.find(); ) {
      if (found.group("tree") != null) {
        tree = found.start();
      } else if (tree > index) {
        return tree;
      }
    }
    return text.length();
  }
}
