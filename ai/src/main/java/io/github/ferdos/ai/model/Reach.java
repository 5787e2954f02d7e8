package io.github.ferdos.ai.model;

import static java.lang.Integer.bitCount;
import static java.lang.Integer.numberOfTrailingZeros;

import io.github.ferdos.core.internal.Bitboards;

/**
 * Counts the cells that one more stone would turn into fourth corners. They come in three kinds:
 *
 * <pre>
 *   O . 1      O . O      2 . O
 *   . . .      . . .      . . .
 *   * . O      * . 3      * . O
 * </pre>
 */
final class Reach {
  private final Bitboards board;
  private final int[] linkedRows = new int[32];
  private final int[] linkedColumns = new int[32];
  private final int[] openByColumn = new int[32];
  private final int[] openByRow = new int[32];
  private int colour;

  Reach(Bitboards board) {
    this.board = board;
  }

  /** Prepares to count, for one colour, the cells that are empty and not yet fourth corners. */
  void prepare(int colour, int width, int height) {
    this.colour = colour;
    for (int column = 0; column < width; column++) {
      int linked = board.inColumn(colour, column) == 0 ? 0 : board.columnsLinkedTo(colour, column);
      int closed = linked == 0 ? 0 : Bitboards.union(board.columns, base(), linked);
      linkedColumns[column] = linked;
      openByColumn[column] = board.empty[column] & ~closed;
    }
    for (int row = 0; row < height; row++) {
      int linked = board.inRow(colour, row) == 0 ? 0 : board.rowsLinkedTo(colour, row);
      int closed = linked == 0 ? 0 : Bitboards.union(board.rows, base(), linked);
      linkedRows[row] = linked;
      openByRow[row] = ~(closed | board.inRow(colour ^ 1, row));
    }
  }

  /** Returns the rows in which a stone in this column would not complete a rectangle. */
  int open(int column) {
    return openByColumn[column];
  }

  /** Returns how many open cells a stone on this open cell would close. */
  int closedBy(int column, int row) {
    int count =
        bitCount(linkedRows[row] & openByColumn[column] & ~(1 << row))
            + bitCount(linkedColumns[column] & openByRow[row] & ~(1 << column));
    int rows = board.inColumn(colour, column);
    for (int rest = rows == 0 ? 0 : board.inRow(colour, row); rest != 0; rest &= rest - 1) {
      count += bitCount(rows & openByColumn[numberOfTrailingZeros(rest)]);
    }
    return count;
  }

  private int base() {
    return colour * Bitboards.HALF;
  }
}
