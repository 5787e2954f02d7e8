package io.github.ferdos.core;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import io.github.ferdos.core.internal.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A board as text: its rows from the highest, one of the {@link #SIGNS} a cell.
 *
 * @param labelled whether it came with coordinates, and so shows a whole board
 * @param fromFirstRow whether on a larger board it begins at row 1, and not at the highest
 */
record Diagram(List<String> rows, boolean labelled, boolean fromFirstRow) {

  /** An empty cell, a white stone, a black one and a blocked cell. */
  private static final String SIGNS = ".OX#";

  private static final int MAX_LENGTH = 20_000;
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxy";
  private static final CharMatcher SIGN = CharMatcher.anyOf("xXoO0.#");
  private static final CharMatcher SEPARATOR = CharMatcher.anyOf("\t,;");

  /** Spaces, and the brackets with which a display marks a cell. */
  private static final CharMatcher PADDING = Text.SPACE.or(CharMatcher.anyOf("()[]"));

  /** Reads a diagram as it was typed, printed or copied from a spreadsheet. */
  static Diagram read(String text) {
    return read(text, false, false);
  }

  /**
   * Reads a diagram of a game. Unless it has slashes or row numbers, its rows come as the game's
   * pictures have them. Hexagons that slant the other way show that they do not.
   */
  static Diagram read(String text, Variant game) {
    boolean onTop = game.conventions().hasFirstRowOnTop() && !text.contains("/");
    return read(text, onTop, onTop && !(game.isHexagonal() && slantsLeft(text)));
  }

  private static Diagram read(String text, boolean fromFirstRow, boolean firstRowFirst) {
    if (text.length() > MAX_LENGTH) {
      throw new NotationException("a diagram may be at most " + MAX_LENGTH + " characters long");
    }
    boolean table = isTable(text);
    List<String> rows = table ? tableRows(text) : typedRows(text);
    int letters = width(rows.stream().filter(Diagram::isLetters).toList());
    boolean lettered = rows.removeIf(Diagram::isLetters);
    List<String> filled = rows.stream().filter(row -> !row.isEmpty()).toList();
    boolean rising = !text.contains("/") && isNumbered(filled);
    boolean falling = isNumbered(Lists.reverse(filled));
    boolean labelled = lettered || rising || falling;
    if (labelled) {
      rows.removeIf(String::isEmpty);
      for (int i = 0; i < rows.size(); i++) {
        rows.set(i, withoutLabel(rows.get(i), rising ? i + 1 : rows.size() - i));
      }
    }
    while (!rows.isEmpty() && rows.get(rows.size() - 1).isEmpty()) {
      rows.remove(rows.size() - 1);
    }
    if (rows.isEmpty()) {
      throw new NotationException(Text.quote(text) + " is not a diagram: it has no cells");
    }
    if (!text.contains("/")) {
      removeDoubleSpacing(rows);
    }
    checkSigns(rows);
    if (!table
        && (labelled
            ? rows.stream().anyMatch(row -> row.length() < (lettered ? letters : width(rows)))
            : Spacing.isInDoubt(text))) {
      throw new NotationException(
          "spaces in the diagram may be empty cells; write a dot for each empty cell, and remove"
              + " any other space");
    }
    rows.replaceAll(row -> Ascii.toUpperCase(row).replace('0', 'O'));
    boolean reversed = rising || (firstRowFirst && !falling);
    return new Diagram(reversed ? Lists.reverse(rows) : rows, labelled, fromFirstRow || rising);
  }

  /** Returns whether the first two rows bear the numbers 1 and 2. */
  private static boolean isNumbered(List<String> rows) {
    return rows.size() >= 2
        && IntStream.of(0, 1).noneMatch(i -> withoutLabel(rows.get(i), i + 1).equals(rows.get(i)));
  }

  /** Returns whether each line of cells is indented less than the one above it. */
  private static boolean slantsLeft(String text) {
    List<Integer> indents = text.lines().map(SIGN::indexIn).filter(at -> at >= 0).toList();
    return Comparators.isInStrictOrder(indents, Comparator.reverseOrder());
  }

  private static void checkSigns(List<String> rows) {
    for (int i = 0; i < rows.size(); i++) {
      int bad = SIGN.negate().indexIn(rows.get(i));
      if (bad >= 0) {
        throw new NotationException(
            "line %s of the diagram has %s; use X for black, O for white and . for empty"
                .formatted(i + 1, Text.quote(Character.toString(rows.get(i).codePointAt(bad)))));
      }
    }
  }

  private static List<String> typedRows(String text) {
    return new ArrayList<>(
        Lists.transform(Text.ROWS.splitToList(Text.fold(text)), PADDING::removeFrom));
  }

  private static boolean isLetters(String row) {
    return row.length() >= 2 && LETTERS.startsWith(row);
  }

  /**
   * Returns whether the text is a spreadsheet's cells, some of them empty. Tabs are mere spacing
   * between whole rows, and in rows that dots already make equally long.
   */
  private static boolean isTable(String text) {
    if (SEPARATOR.matchesNoneOf(text)
        || !text.lines()
            .flatMap(line -> cells(line).stream())
            .allMatch(c -> c.matches(".?|\\d\\d"))) {
      return false;
    }
    List<String> rows = typedRows(text);
    rows.removeIf(row -> row.isEmpty() || isLetters(row));
    rows.replaceAll(row -> row.replaceAll("[1-9]\\d?", ""));
    return !text.contains(".") || !text.contains("\t") || !isEven(rows);
  }

  private static List<String> cells(String line) {
    return Lists.transform(
        Splitter.on(SEPARATOR).splitToList(line), cell -> PADDING.removeFrom(Text.fold(cell)));
  }

  private static List<String> tableRows(String text) {
    List<String> rows = new ArrayList<>();
    for (String line : text.lines().toList()) {
      List<String> cells = cells(line);
      String filled = String.join("", cells);
      if (isLetters(filled)) {
        rows.add(filled);
      } else if (cells.size() > 1 || !filled.isEmpty()) {
        rows.add(String.join("", Lists.transform(cells, cell -> cell.isEmpty() ? "." : cell)));
      }
    }
    return rows;
  }

  /** A blank line is an empty row, but one after every row is more likely a mail program's. */
  private static void removeDoubleSpacing(List<String> rows) {
    List<String> filled = rows.stream().filter(row -> !row.isEmpty()).toList();
    if (filled.size() < 3
        || IntStream.range(1, rows.size())
            .anyMatch(i -> !rows.get(i - 1).isEmpty() && !rows.get(i).isEmpty())) {
      return;
    }
    if (!isEven(filled) || filled.stream().noneMatch(row -> row.contains("."))) {
      throw new NotationException(
          "the diagram has blank lines between all its rows; remove them, or write an empty row"
              + " as dots");
    }
    rows.removeIf(String::isEmpty);
  }

  private static boolean isEven(List<String> rows) {
    return rows.stream().map(String::length).distinct().count() <= 1;
  }

  private static String withoutLabel(String row, int number) {
    return row.replaceAll("^" + number + "|(?<![1-9])" + number + "$", "");
  }

  private static int width(List<String> rows) {
    return rows.stream().mapToInt(String::length).max().orElse(0);
  }

  /** Returns a board's diagram. */
  static Diagram of(Board board) {
    List<String> rows = new ArrayList<>();
    for (int row = board.size().rows() - 1; row >= 0; row--) {
      StringBuilder signs = new StringBuilder();
      for (int column = 0; column < board.size().columns(); column++) {
        signs.append(SIGNS.charAt(board.cellValue(column, row)));
      }
      rows.add(signs.toString());
    }
    return new Diagram(rows, true, false);
  }

  /** Returns the smallest size that holds both this diagram and {@code least}, up to the limit. */
  Size sizeAtLeast(Size least) {
    return Size.of(
        Math.min(Size.MAX, Math.max(least.columns(), width(rows))),
        Math.min(Size.MAX, Math.max(least.rows(), rows.size())));
  }

  /** Puts this diagram where these rules have it: under gravity, at the bottom. */
  Board on(Size size, Ruleset ruleset) {
    return on(size, rows.size() < size.rows() && Gravity.holdsIn(ruleset.start(size)));
  }

  /** Puts this diagram on the left of a board, in its lowest rows if asked to. */
  Board on(Size size, boolean bottom) {
    if (width(rows) > size.columns() || rows.size() > size.rows()) {
      throw new NotationException(
          "a %sx%s diagram does not fit on a %s board".formatted(width(rows), rows.size(), size));
    }
    byte[] cells = new byte[size.area()];
    int row = bottom || fromFirstRow ? rows.size() : size.rows();
    for (String signs : rows) {
      row--;
      for (int column = 0; column < signs.length(); column++) {
        cells[column * size.rows() + row] = (byte) SIGNS.indexOf(signs.charAt(column));
      }
    }
    return Board.fromCells(size, cells);
  }

  /** Returns the form {@code X../XO./O..}. */
  String oneLine() {
    return String.join("/", rows);
  }

  /** Returns a line for each row, with its number, and then the columns' letters. */
  String withCoordinates() {
    int margin = Integer.toString(rows.size()).length();
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < rows.size(); i++) {
      text.append(Strings.padStart(Integer.toString(rows.size() - i), margin, ' '));
      text.append(spaced(rows.get(i))).append('\n');
    }
    return text + " ".repeat(margin) + spaced(LETTERS.substring(0, width(rows)));
  }

  private static String spaced(String signs) {
    return " " + Joiner.on(' ').join(Lists.charactersOf(signs));
  }

  /**
   * Tells spaces that only lay a diagram out from spaces that may be its empty cells. Only a row
   * that is written out in full, with dots, shows which is meant.
   *
   * <pre>
   *   layout    in doubt   in doubt
   *   X . O     X . O      X O
   *   . X         X         X
   *   O X O     O          O
   * </pre>
   */
  private static final class Spacing {
    /** The spaces that can be seen. A tab is a spreadsheet's, or a margin. */
    private static final CharMatcher SPACE = CharMatcher.whitespace().and(CharMatcher.isNot('\t'));

    private static final CharMatcher UNSEEN = Text.SPACE.and(CharMatcher.whitespace().negate());

    private Spacing() {}

    static boolean isInDoubt(String diagram) {
      List<String> rows = Text.ROWS.splitToList(UNSEEN.removeFrom(diagram));
      int width = rows.stream().mapToInt(SIGN::countIn).max().orElse(0);
      List<String> models =
          rows.stream()
              .filter(row -> SIGN.countIn(row) == width && row.contains(".") && isSpaced(row))
              .map(Spacing::layout)
              .toList();
      return rows.stream()
          .filter(Spacing::isSpaced)
          .anyMatch(
              row ->
                  SIGN.countIn(row) == width
                      ? models.isEmpty()
                      : models.stream().noneMatch(model -> model.startsWith(layout(row))));
    }

    private static boolean isSpaced(String row) {
      return SPACE.matchesAnyOf(SIGN.negate().trimTrailingFrom(row));
    }

    /** Returns where a row's cells stand, as a star for each. */
    private static String layout(String row) {
      return SIGN.replaceFrom(SIGN.negate().replaceFrom(row, ' '), '*').stripTrailing();
    }
  }
}
