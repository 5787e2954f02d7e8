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
    StringBuilder text = new StringBuilder();
    for (int row = size.rows() - 1; row >= 0; row--) {
      text.append(Strings.padStart(Integer.toString(row + 1), margin, ' ')).append(' ');
      for (int column = 0; column < size.columns(); column++) {
        text.append(cell(position, Cell.of(column, row), coloured));
      }
      text.append('\n');
    }
    text.append(" ".repeat(margin));
    for (int column = 0; column < size.columns(); column++) {
      text.append("  ").append((char) ('a' + column));
    }
    return text.toString().lines().map(String::stripTrailing).toList();
  }

  /** Returns the letter that stands for a stone. */
  public static String symbol(Colour stone) {
    return stone == Colour.WHITE ? "O" : "X";
  }

  private static String cell(Position position, Cell cell, boolean coloured) {
    Board board = position.board();
    String content =
        board.stoneAt(cell).map(BoardText::symbol).orElse(board.isBlocked(cell) ? "#" : ".");
    if (position.outcome().map(Outcome::cells).orElse(List.of()).contains(cell)) {
      return coloured ? DECIDING + "[" + content + "]" + PLAIN : "[" + content + "]";
    }
    if (position.lastMove().map(Move::cell).filter(cell::equals).isPresent()) {
      return coloured ? LAST + "(" + content + ")" + PLAIN : "(" + content + ")";
    }
    return " " + content + " ";
  }
}
