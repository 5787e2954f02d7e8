package io.github.ferdos.ai.knowledge.rectangle;

import static java.lang.Integer.bitCount;

import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Moves;

/**
 * A board's blocked cells, by line. To the rectangle game, a line that is wholly blocked is not
 * there at all; the other lines are <em>open</em>.
 */
final class BlockedCells {
  private final int[] inColumn = new int[Moves.LINES];
  private final int[] inRow = new int[Moves.LINES];
  private int openColumns;
  private int openRows;

  BlockedCells(Engine engine) {
    for (int column = 0; column < engine.columns(); column++) {
      for (int row = 0; row < engine.rows(); row++) {
        if (engine.isBlocked(column * engine.rows() + row)) {
          inColumn[column] |= 1 << row;
          inRow[row] |= 1 << column;
        } else {
          openColumns |= 1 << column;
          openRows |= 1 << row;
        }
      }
    }
  }

  /** Returns the rows in which a column is blocked. */
  int inColumn(int column) {
    return inColumn[column];
  }

  /** Returns the columns in which a row is blocked. */
  int inRow(int row) {
    return inRow[row];
  }

  int openColumns() {
    return openColumns;
  }

  int openRows() {
    return openRows;
  }

  /**
   * Returns false if every way of filling the board makes a rectangle. That is so on 5x5 (OEIS
   * A252839) and on 7x3, where two of the seven columns must have one colour in the same two rows.
   * It is then so wherever the columns without a blocked cell, or the rows without one, contain
   * such a board.
   */
  boolean allowDraw() {
    return fills(whole(inColumn, openColumns, openRows), bitCount(openRows))
        && fills(whole(inRow, openRows, openColumns), bitCount(openColumns));
  }

  private static int whole(int[] blocked, int lines, int crossing) {
    int count = 0;
    for (int rest = lines; rest != 0; rest &= rest - 1) {
      count += (blocked[Integer.numberOfTrailingZeros(rest)] & crossing) == 0 ? 1 : 0;
    }
    return count;
  }

  private static boolean fills(int width, int height) {
    int narrow = Math.min(width, height);
    return narrow < 3 || (narrow < 5 && Math.max(width, height) < 7);
  }
}
