package io.github.ferdos.ai.knowledge.rectangle;

import io.github.ferdos.core.engine.Moves;

/**
 * Sets of cells on a board of at most 8x8, as one word with a byte for each column:
 *
 * <pre>
 *   8 | 7  15  23  . .  63
 *     | .   .   .        .
 *   2 | 1   9  17  . .  57
 *   1 | 0   8  16  . .  56
 *       a   b   c        h
 * </pre>
 */
final class Bitboard8x8 {
  static final long FIRST_ROW = 0x0101010101010101L;
  private static final long LOW_SEVEN = 0x7F7F7F7F7F7F7F7FL;

  private Bitboard8x8() {}

  static int cell(int move) {
    return Moves.column(move) * 8 + Moves.row(move);
  }

  static int move(int cell, int colour) {
    return Moves.of(cell >> 3, cell & 7, colour);
  }

  static boolean has(long cells, int cell) {
    return (cells >>> cell & 1) != 0;
  }

  /** Returns which of these safe cells stay safe when one of them joins the stones. */
  static long safeAfter(long stones, long safe, int cell) {
    return safe & ~(threatsBy(stones, cell) | 1L << cell);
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

  /**
   * Returns the three kinds of threat that {@link NewThreats} draws, empty or not, for a new stone.
   */
  static long threatsBy(long stones, int cell) {
    int shift = cell & 56;
    int row = cell & 7;
    long inColumn = stones >>> shift & 0xFF;
    long inRow = stones >>> row & FIRST_ROW;
    // Times 0xFF, a bit fills its column; times FIRST_ROW, a byte is copied into every column.
    long linkedRows = rowsOf(stones & (inRow * 0xFF));
    long linkedColumns = nonEmptyColumns(stones & (inColumn * FIRST_ROW));
    return oppositeCorners(inColumn, inRow) | (linkedRows << shift) | (linkedColumns << row);
  }

  /** Returns whether a cell would complete a rectangle with three others of these. */
  static boolean completes(long cells, int cell) {
    long others = cells & ~(1L << cell);
    long inColumn = (others >>> (cell & 56)) & 0xFF;
    long inRow = (others >>> (cell & 7)) & FIRST_ROW;
    return (others & oppositeCorners(inColumn, inRow)) != 0;
  }

  /**
   * Takes a cell's column, moved to a, and its row, moved to 1. Multiplying copies the column's
   * byte into each column where the row has a stone:
   *
   * <pre>
   *   inColumn      inRow       product
   *    . . .        . . .        . . .
   *    O . .   x    . . .   =    . O O
   *    . . .        . O O        . . .
   * </pre>
   */
  private static long oppositeCorners(long inColumn, long inRow) {
    return inColumn * inRow;
  }

  /** Returns, in the first column, the rows that have any of these cells. */
  static long rowsOf(long cells) {
    long half = cells | cells >>> 32;
    long quarter = half | half >>> 16;
    return (quarter | quarter >>> 8) & 0xFF;
  }

  /**
   * Returns a word with the first row set in each column that is not empty. Adding 0x7F to a byte's
   * low seven bits carries into its top bit unless they are all zero.
   */
  private static long nonEmptyColumns(long cells) {
    return ((cells & LOW_SEVEN) + LOW_SEVEN | cells) >>> 7 & FIRST_ROW;
  }

  /** Moves each column down by some rows, with what falls off coming in at its top. */
  static long rotateColumns(long cells, int rows) {
    long staying = (0xFF >> rows) * FIRST_ROW;
    return ((cells >>> rows) & staying) | ((cells << (Byte.SIZE - rows)) & ~staying);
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

  /** Returns, in each byte, the number of bits set in it: summed in pairs, nibbles and bytes. */
  static long counts(long cells) {
    long pairs = cells - (cells >>> 1 & 0x55 * FIRST_ROW);
    long nibbles = (pairs & 0x33 * FIRST_ROW) + (pairs >>> 2 & 0x33 * FIRST_ROW);
    return (nibbles + (nibbles >>> 4)) & 0x0F * FIRST_ROW;
  }
}
