package io.github.ferdos.core;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import io.github.ferdos.core.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A board as text: its rows from the top, one character a cell.
 *
 * @param labelled whether it came with coordinates, and so shows a whole board
 */
record Diagram(List<String> rows, boolean labelled) {
  private static final int MAX_LENGTH = 20_000;
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxy";
  private static final Splitter ROWS = Splitter.onPattern("/[ \\t]*\\R|\\R|/");

  /** Spaces, and the brackets with which a display marks a cell. */
  private static final CharMatcher PADDING = Text.SPACE.or(CharMatcher.anyOf("()[]"));

  static Diagram read(String text) {
    if (text.length() > MAX_LENGTH) {
      throw new NotationException("a diagram may be at most " + MAX_LENGTH + " characters long");
    }
    List<String> rows = new ArrayList<>();
    for (String row : ROWS.split(Text.fold(text))) {
      rows.add(PADDING.removeFrom(row));
    }
    boolean labelled = rows.removeIf(row -> row.length() >= Size.MIN && LETTERS.startsWith(row));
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
    return new Diagram(rows, labelled);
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
