package io.github.ferdos.core;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.github.ferdos.core.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A board as text: its rows from the top, one character a cell.
 *
 * @param labelled whether it came with coordinates, and so shows a whole board
 */
record Diagram(List<String> rows, boolean labelled) {
  /** A row ends in a slash, a line break, or both. */
  static final Splitter ROWS = Splitter.onPattern("/[ \\t]*\\R|\\R|/");

  private static final int MAX_LENGTH = 20_000;
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxy";
  private static final CharMatcher SEPARATOR = CharMatcher.anyOf("\t,;");

  /** Spaces, and the brackets with which a display marks a cell. */
  private static final CharMatcher PADDING = Text.SPACE.or(CharMatcher.anyOf("()[]"));

  static Diagram read(String text) {
    if (text.length() > MAX_LENGTH) {
      throw new NotationException("a diagram may be at most " + MAX_LENGTH + " characters long");
    }
    List<String> rows = isTable(text) ? tableRows(text) : typedRows(text);
    boolean labelled = rows.removeIf(Diagram::isLetters);
    if (labelled) {
      rows.removeIf(String::isEmpty);
      for (int i = 0; i < rows.size(); i++) {
        rows.set(i, withoutLabel(rows.get(i), rows.size() - i));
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
    return new Diagram(rows, labelled);
  }

  private static List<String> typedRows(String text) {
    return new ArrayList<>(Lists.transform(ROWS.splitToList(Text.fold(text)), PADDING::removeFrom));
  }

  private static boolean isLetters(String row) {
    return row.length() >= Size.MIN && LETTERS.startsWith(row);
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
    Matcher label = Pattern.compile("^" + number + "|(?<![1-9])" + number + "$").matcher(row);
    return label.replaceAll("");
  }

  /** Returns the smallest size that holds both this diagram and {@code least}, up to the limit. */
  Size sizeAtLeast(Size least) {
    return Size.of(
        Math.min(Size.MAX, Math.max(least.columns(), width())),
        Math.min(Size.MAX, Math.max(least.rows(), rows.size())));
  }

  private int width() {
    return rows.stream().mapToInt(String::length).max().orElse(0);
  }

  Board toBoard(Size size) {
    for (int i = 0; i < rows.size(); i++) {
      int bad = CharMatcher.noneOf("xo0.#").indexIn(rows.get(i));
      if (bad >= 0) {
        throw new NotationException(
            "line %s of the diagram has %s; use X for black, O for white and . for empty"
                .formatted(i + 1, Text.quote(Character.toString(rows.get(i).codePointAt(bad)))));
      }
    }
    if (width() > size.columns() || rows.size() > size.rows()) {
      throw new NotationException(
          "a %sx%s diagram does not fit on a %s board".formatted(width(), rows.size(), size));
    }
    Board board = Board.empty(size);
    for (int i = 0; i < rows.size(); i++) {
      for (int column = 0; column < rows.get(i).length(); column++) {
        Cell cell = Cell.of(column, size.rows() - 1 - i);
        board =
            switch (rows.get(i).charAt(column)) {
              case 'x' -> board.with(Move.of(cell, Colour.BLACK));
              case 'o', '0' -> board.with(Move.of(cell, Colour.WHITE));
              case '#' -> board.withBlocked(cell);
              default -> board;
            };
      }
    }
    return board;
  }

  static String oneLine(Board board) {
    StringJoiner text = new StringJoiner("/");
    for (int row = board.size().rows() - 1; row >= 0; row--) {
      text.add(row(board, row, ""));
    }
    return text.toString();
  }

  static String labelled(Board board) {
    int margin = Integer.toString(board.size().rows()).length();
    StringBuilder text = new StringBuilder();
    for (int row = board.size().rows() - 1; row >= 0; row--) {
      text.append(Strings.padStart(Integer.toString(row + 1), margin, ' '));
      text.append(row(board, row, " ")).append('\n');
    }
    text.append(" ".repeat(margin));
    for (int column = 0; column < board.size().columns(); column++) {
      text.append(' ').append(LETTERS.charAt(column));
    }
    return text.toString();
  }

  private static String row(Board board, int row, String gap) {
    StringBuilder text = new StringBuilder();
    for (int column = 0; column < board.size().columns(); column++) {
      Cell cell = Cell.of(column, row);
      char vacant = board.isBlocked(cell) ? '#' : '.';
      text.append(gap);
      text.append(board.stoneAt(cell).map(c -> c == Colour.WHITE ? 'O' : 'X').orElse(vacant));
    }
    return text.toString();
  }
}
