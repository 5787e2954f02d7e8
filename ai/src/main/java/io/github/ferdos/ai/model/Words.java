package io.github.ferdos.ai.model;

import io.github.ferdos.core.internal.Codes;

/** Sets of cells on a board of at most 8x8, as one word with a byte for each column. */
final class Words {
  static final long FIRST_ROW = 0x0101010101010101L;
  private static final long LOW_SEVEN = 0x7F7F7F7F7F7F7F7FL;

  private Words() {}

  static int cell(int move) {
    return Codes.column(move) * 8 + Codes.row(move);
  }

  static int move(int cell, int colour) {
    return Codes.of(cell >> 3, cell & 7, colour);
  }

  static boolean has(long cells, int cell) {
    return (cells >>> cell & 1) != 0;
  }

  /** Returns which of these safe cells stay safe when one of them joins the stones. */
  static long safeAfter(long stones, long safe, int cell) {
    return safe & ~(closedBy(stones, cell) | 1L << cell);
  }

  /** Returns the stones with these safe cells added in order, each if it is still safe. */
  static long pack(long stones, long safe) {
    while (safe != 0) {
      int cell = Long.numberOfTrailingZeros(safe);
      safe = safeAfter(stones, safe, cell);
      stones |= 1L << cell;
    }
    return stones;
  }

  /** Returns the three kinds of cell that {@link Reach} draws, for a stone added to these. */
  static long closedBy(long stones, int cell) {
    int shift = cell & 56;
    int row = cell & 7;
    long inColumn = stones >>> shift & 0xFF;
    long inRow = stones >>> row & FIRST_ROW;
    long linkedRows = rowsOf(stones & inRow * 0xFF);
    long linkedColumns = nonEmptyColumns(stones & inColumn * FIRST_ROW);
    return inColumn * inRow | linkedRows << shift | linkedColumns << row;
  }

  /** Returns whether a cell would complete a rectangle with three others of these. */
  static boolean completes(long cells, int cell) {
    long others = cells & ~(1L << cell);
    return (others & (others >>> (cell & 56) & 0xFF) * (others >>> (cell & 7) & FIRST_ROW)) != 0;
  }

  /** Returns, in the first column, the rows that have any of these cells. */
  static long rowsOf(long cells) {
    long half = cells | cells >>> 32;
    long quarter = half | half >>> 16;
    return (quarter | quarter >>> 8) & 0xFF;
  }

  /** Returns a word with the first row set in each column that is not empty. */
  private static long nonEmptyColumns(long cells) {
    return ((cells & LOW_SEVEN) + LOW_SEVEN | cells) >>> 7 & FIRST_ROW;
  }

  /** Returns the cells of the first of each set of columns that are equal in both words. */
  static long distinctColumns(long a, long b, int width) {
    long distinct = FIRST_ROW;
    for (int gap = 8; gap < 8 * width; gap += 8) {
      long differences = (a ^ a << gap) | (b ^ b << gap);
      distinct &= nonEmptyColumns(differences) | (1L << gap) - 1;
    }
    return distinct * 0xFF;
  }

  /** Returns the cells in the same column or row as this one. */
  static long lines(int cell) {
    return FIRST_ROW << (cell & 7) ^ 0xFFL << (cell & 56);
  }

  /** Swaps columns with rows: first within 2x2 blocks, then those within 4x4, then those. */
  static long transpose(long cells) {
    long pairs = swap(cells, 7, 0x00AA00AA00AA00AAL);
    return swap(swap(pairs, 14, 0x0000CCCC0000CCCCL), 28, 0x00000000F0F0F0F0L);
  }

  private static long swap(long bits, int distance, long mask) {
    long differing = (bits ^ bits >>> distance) & mask;
    return bits ^ differing ^ differing << distance;
  }

  static int column(long cells, int column) {
    return (int) (cells >>> (8 * column)) & 0xFF;
  }

  /** Returns, in each byte, the number of bits set in it. */
  static long counts(long cells) {
    long pairs = cells - (cells >>> 1 & 0x55 * FIRST_ROW);
    long nibbles = (pairs & 0x33 * FIRST_ROW) + (pairs >>> 2 & 0x33 * FIRST_ROW);
    return (nibbles + (nibbles >>> 4)) & 0x0F * FIRST_ROW;
  }
}
