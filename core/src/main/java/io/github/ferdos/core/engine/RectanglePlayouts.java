package io.github.ferdos.core.engine;

import static io.github.ferdos.core.engine.Bitboards.HALF;

import io.github.ferdos.core.internal.Lcg;

/**
 * Random games with the colours in turn, up to the first rectangle. The loops read each field once
 * and mask their indexes, so that they have no reloads or bounds checks.
 */
final class RectanglePlayouts {
  /** The most rows whose pairs, 55 of them, fit in one word. */
  private static final int FEW_ROWS = 11;

  /**
   * For each row, a bit for every pair of rows that it is in:
   *
   * <pre>
   *   pair    3+4  2+4  1+4  2+3  1+3  1+2
   *   row 1    .    .    1    .    1    1
   *   row 3    1    .    .    1    1    .
   * </pre>
   */
  private static final long[] PAIRS_WITH = new long[16];

  static {
    long pair = 1;
    for (int high = 1; high < FEW_ROWS; high++) {
      for (int low = 0; low < high; low++, pair <<= 1) {
        PAIRS_WITH[low] |= pair;
        PAIRS_WITH[high] |= pair;
      }
    }
  }

  /** Where the rows start in {@link #lineScratch}. */
  private static final int ROWS = 2 * HALF;

  /** The entries of a {@link Bitboards} array that can be other than zero. */
  private static final int USED = HALF + 25;

  private final RectangleEngine engine;
  private final short[] deck;

  /** A copy of the bitboards' columns, and then of their rows. */
  private final int[] lineScratch = new int[2 * ROWS];

  /** For each column, the pairs that the first mover touches; from 32 on, the other side. */
  private final long[] pairScratch = new long[64];

  RectanglePlayouts(RectangleEngine engine, Deck deck) {
    this.engine = engine;
    this.deck = deck.cells;
  }

  /** Returns the number of moves up to and including the first rectangle, or 0 if none comes. */
  int run(int firstColour, long seed) {
    return engine.rows() <= FEW_ROWS ? byPairs(firstColour, seed) : byLines(firstColour, seed);
  }

  /**
   * A rectangle is two columns that hold the same pair of rows. Each colour keeps the pairs that it
   * has used, and each column the pairs that touch one of its stones; those that also touch the new
   * stone's row are the ones that the move uses.
   */
  private int byPairs(int firstColour, long seed) {
    long[] touched = pairScratch;
    long used = loadPairs(firstColour, 0);
    long otherUsed = loadPairs(firstColour ^ 1, 32);
    short[] cells = deck;
    int[] empty = engine.empty;
    long random = seed;
    int length = 0;
    for (int dealt = 0; dealt < cells.length; dealt++) {
      random = Lcg.next(random);
      int cell = Deck.dealCell(cells, dealt, random);
      if (isEmpty(empty, cell)) {
        int column = ((length++ << 5) | (cell >> 5)) & (touched.length - 1);
        long ofRow = PAIRS_WITH[cell & 15];
        long pairs = touched[column] & ofRow;
        if ((pairs & used) != 0) {
          return length;
        }
        touched[column] |= ofRow;
        pairs |= used;
        used = otherUsed;
        otherUsed = pairs;
      }
    }
    return 0;
  }

  /** Fills half of the scratch array from a colour's stones, and returns the pairs they use. */
  private long loadPairs(int colour, int offset) {
    Bitboards stones = engine.bitboards();
    long used = 0;
    for (int column = 0; column < engine.columns(); column++) {
      long touched = 0;
      for (int rows = stones.inColumn(colour, column); rows != 0; rows &= rows - 1) {
        long ofRow = PAIRS_WITH[Integer.numberOfTrailingZeros(rows)];
        used |= touched & ofRow;
        touched |= ofRow;
      }
      pairScratch[offset + column] = touched;
    }
    return used;
  }

  /** Tests each move as {@link RectangleEngine#completes} does, on a copy of the bitboards. */
  private int byLines(int firstColour, long seed) {
    int[] lines = lineScratch;
    int wrap = lines.length - 1;
    System.arraycopy(engine.bitboards().columns, 0, lines, 0, USED);
    System.arraycopy(engine.bitboards().rows, 0, lines, ROWS, USED);
    short[] cells = deck;
    int[] empty = engine.empty;
    long random = seed;
    int base = firstColour * HALF;
    int length = 0;
    for (int dealt = 0; dealt < cells.length; dealt++) {
      random = Lcg.next(random);
      int cell = Deck.dealCell(cells, dealt, random);
      if (isEmpty(empty, cell)) {
        length++;
        int columnAt = (base + (cell >> 5)) & wrap;
        int rowAt = (base + ROWS + (cell & 31)) & wrap;
        int inColumn = lines[columnAt];
        int inRow = lines[rowAt];
        if ((Bitboards.union(lines, base, inRow) & inColumn) != 0) {
          return length;
        }
        lines[columnAt] = inColumn | (1 << (cell & 31));
        lines[rowAt] = inRow | (1 << (cell >> 5));
        base ^= HALF;
      }
    }
    return 0;
  }

  private static boolean isEmpty(int[] empty, int cell) {
    return ((empty[(cell >> 5) & (empty.length - 1)] >> (cell & 31)) & 1) != 0;
  }
}
