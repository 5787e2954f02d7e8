package io.github.ferdos.core;

import static io.github.ferdos.core.internal.Bitboards.HALF;

import io.github.ferdos.core.internal.Bitboards;
import io.github.ferdos.core.internal.Dice;

/** Random games on bitboards, with the colours in turn, up to the first rectangle. */
final class Playouts {
  /** The most rows whose pairs, 55 of them, fit in one word. */
  private static final int FEW_ROWS = 11;

  /** For each row, a bit for every pair of rows that it is in. */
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

  private static final int ROWS = 2 * HALF;

  private final Size size;
  private final Bitboards stones;
  private final short[] deck;

  /** A copy of the columns, and from {@link #ROWS} on, of the rows. */
  private final int[] scratch = new int[2 * ROWS];

  /** For each column, the pairs that the first mover touches; from 32 on, the other side. */
  private final long[] pairScratch = new long[64];

  Playouts(Board start, Bitboards stones) {
    this.size = start.size();
    this.stones = stones;
    this.deck = Decks.of(start);
  }

  /** Returns the number of moves up to and including the first rectangle, or 0 if none comes. */
  int run(int firstColour, long seed) {
    return size.rows() <= FEW_ROWS ? byPairs(firstColour, seed) : byLines(firstColour, seed);
  }

  /** Returns the index of a random empty cell, of which there must be one. */
  int anyEmptyCell(long seed) {
    long random = seed;
    for (int dealt = 0; ; dealt++) {
      random = Dice.next(random);
      int cell = Decks.deal(deck, dealt, random);
      if (isEmpty(stones.empty, cell)) {
        return cell;
      }
    }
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
    int[] empty = stones.empty;
    long random = seed;
    int length = 0;
    for (int dealt = 0; dealt < cells.length; dealt++) {
      random = Dice.next(random);
      int cell = Decks.deal(cells, dealt, random);
      if (isEmpty(empty, cell)) {
        int column = (length++ << 5 | cell >> 5) & touched.length - 1;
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

  /**
   * Fills half of the scratch array from a colour's stones, and returns the pairs that they use.
   */
  private long loadPairs(int colour, int offset) {
    long used = 0;
    for (int column = 0; column < size.columns(); column++) {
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

  /** Fields are read once, and indexes masked, so that the loop has no reloads or bounds checks. */
  private int byLines(int firstColour, long seed) {
    int[] lines = scratch;
    int wrap = lines.length - 1;
    System.arraycopy(stones.columns, 0, lines, 0, HALF + Size.MAX);
    System.arraycopy(stones.rows, 0, lines, ROWS, HALF + Size.MAX);
    short[] cells = deck;
    int[] empty = stones.empty;
    long random = seed;
    int base = firstColour * HALF;
    int length = 0;
    for (int dealt = 0; dealt < cells.length; dealt++) {
      random = Dice.next(random);
      int cell = Decks.deal(cells, dealt, random);
      if (isEmpty(empty, cell)) {
        length++;
        int columnAt = base + (cell >> 5) & wrap;
        int rowAt = base + ROWS + (cell & 31) & wrap;
        int inColumn = lines[columnAt];
        int inRow = lines[rowAt];
        if ((Bitboards.union(lines, base, inRow) & inColumn) != 0) {
          return length;
        }
        lines[columnAt] = inColumn | 1 << (cell & 31);
        lines[rowAt] = inRow | 1 << (cell >> 5);
        base ^= HALF;
      }
    }
    return 0;
  }

  /** The deck still holds the cells that the cursor has played since it was made. */
  private static boolean isEmpty(int[] empty, int cell) {
    return (empty[cell >> 5 & empty.length - 1] >> (cell & 31) & 1) != 0;
  }
}
