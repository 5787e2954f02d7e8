package io.github.ferdos.app.text;

import com.google.common.base.Strings;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import java.util.List;
import java.util.function.Function;

/**
 * A board with its last move in round brackets, or the cells that decided the game in square ones.
 * Colour only repeats the brackets. Without it, {@link Board#parse} reads the text back.
 */
public final class BoardText {
  private static final String DECIDING = "\033[1;31m";
  private static final String LAST = "\033[1;36m";
  private static final String PLAIN = "\033[0m";

  private BoardText() {}

  /** Returns the lines of the board, with row numbers and column letters. */
  public static List<String> lines(Position position, boolean coloured) {
    Size size = position.board().size();
    int margin = Integer.toString(size.rows()).length();
    String text =
        grid(
            size,
            margin,
            "  ",
            cell -> (cell.column() == 0 ? " " : "") + cell(position, cell, coloured));
    return text.lines().map(String::stripTrailing).toList();
  }

  /** Lays cells out between row numbers as wide as the margin, and letters that follow a gap. */
  static String grid(Size size, int margin, String gap, Function<Cell, String> cells) {
    StringBuilder text = new StringBuilder();
    for (int row = size.rows() - 1; row >= 0; row--) {
      text.append(Strings.padStart(Integer.toString(row + 1), margin, ' '));
      for (int column = 0; column < size.columns(); column++) {
        text.append(cells.apply(Cell.of(column, row)));
      }
      text.append('\n');
    }
    text.append(" ".repeat(margin));
    for (int column = 0; column < size.columns(); column++) {
      text.append(gap).append((char) ('a' + column));
    }
    return text.toString();
  }

  /** Returns the letter that stands for a stone. */
  public static String symbol(Colour stone) {
    return stone == Colour.WHITE ? "O" : "X";
  }

  /** Returns the character for a cell's stone, or for an empty or blocked cell. */
  static String symbol(Board board, Cell cell) {
    return board.stoneAt(cell).map(BoardText::symbol).orElse(board.isBlocked(cell) ? "#" : ".");
  }

  private static String cell(Position position, Cell cell, boolean coloured) {
    String content = symbol(position.board(), cell);
    if (position.outcome().map(Outcome::cells).orElse(List.of()).contains(cell)) {
      return coloured ? DECIDING + "[" + content + "]" + PLAIN : "[" + content + "]";
    }
    if (position.lastMove().map(Move::cell).filter(cell::equals).isPresent()) {
      return coloured ? LAST + "(" + content + ")" + PLAIN : "(" + content + ")";
    }
    return " " + content + " ";
  }
}
