package io.github.ferdos.ai.model;

/** Sets of cells on a board of at most 8x8, as one word with a byte for each column. */
final class Words {
  static final long FIRST_ROW = 0x0101010101010101L;
  private static final long LOW_SEVEN = 0x7F7F7F7F7F7F7F7FL;

  private Words() {}

  /** Returns the three kinds of cell that {@link Reach} draws, for a stone added to these. */
  static long closedBy(long stones, int cell) {
    int shift = cell & 56;
    int row = cell & 7;
    long inColumn = stones >>> shift & 0xFF;
    long inRow = stones >>> row & FIRST_ROW;
    long linkedRows = stones & inRow * 0xFF;
    linkedRows |= linkedRows >>> 32;
    linkedRows |= linkedRows >>> 16;
    linkedRows |= linkedRows >>> 8;
    long linkedColumns = nonEmptyColumns(stones & inColumn * FIRST_ROW);
    return inColumn * inRow | (linkedRows & 0xFF) << shift | linkedColumns << row;
  }

  /** Returns a word with the first row set in each column that is not empty. */
  static long nonEmptyColumns(long cells) {
    return ((cells & LOW_SEVEN) + LOW_SEVEN | cells) >>> 7 & FIRST_ROW;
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
}
