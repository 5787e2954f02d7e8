package io.github.ferdos.ai.knowledge.making;

/**
 * Works on every column of a word at once. The columns follow each other with no gap, so a board of
 * 64 cells fits:
 *
 * <pre>
 *   tops      1 1 1       2 5 8
 *             . . .       1 4 7
 *   bottoms   1 1 1       0 3 6
 * </pre>
 */
final class ColumnBits {
  private final long bottoms;
  private final long tops;
  private final int toTop;

  /** For each cell, its whole column. */
  private final long[] columnOf = new long[Long.SIZE];

  ColumnBits(int width, int height) {
    long first = 0;
    for (int cell = 0; cell < width * height; cell++) {
      first |= cell % height == 0 ? 1L << cell : 0;
      columnOf[cell] = ((1L << height) - 1) << (cell - cell % height);
    }
    bottoms = first;
    toTop = height - 1;
    tops = first << toTop;
  }

  /**
   * Returns the lowest of these cells in each column. Subtracting the bottom cell clears just that
   * one; with the top cell set, no column borrows from the next.
   */
  long lowest(long cells) {
    return cells & ~((cells | tops) - bottoms);
  }

  /**
   * Returns the columns that have any of these cells. Adding ones below the top cell carries into
   * it if any is set, and taking the bottom cell from that fills the column.
   */
  long whole(long cells) {
    long found = (((cells & ~tops) + (tops - bottoms)) | cells) & tops;
    return found | (found - (found >>> toTop));
  }

  /** Returns the cells anywhere under these. */
  long below(long cells) {
    long below = 0;
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      below |= column(rest) & (Long.lowestOneBit(rest) - 1);
    }
    return below;
  }

  /** Returns the cells anywhere over these. */
  long above(long cells) {
    long above = 0;
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      above |= column(rest) & (-Long.lowestOneBit(rest) << 1);
    }
    return above;
  }

  /** Returns the column of the first of these cells. */
  long column(long cells) {
    return columnOf[Long.numberOfTrailingZeros(cells) & (Long.SIZE - 1)];
  }
}
