package io.github.ferdos.core.engine;

import io.github.ferdos.core.internal.Lcg;

/**
 * Playouts where every pair of rows has a bit in one word. Each row has a mask of the pairs that it
 * is in:
 *
 * <pre>
 *   pair    3+4  2+4  1+4  2+3  1+3  1+2
 *   row 1    .    .    1    .    1    1
 *   row 3    1    .    .    1    1    .
 * </pre>
 *
 * <p>A column keeps the exclusive or of its stones' masks: the pairs of which it holds one half. A
 * new stone uses those that are in its own mask too.
 */
final class ShortColumnPlayouts implements RectanglePlayouts {
  /** The most rows whose pairs, 55 of them, fit in one word. */
  static final int MAX_ROWS = 11;

  private static final long[] PAIRS_WITH = new long[16];

  static {
    long pair = 1;
    for (int high = 1; high < MAX_ROWS; high++) {
      for (int low = 0; low < high; low++, pair <<= 1) {
        PAIRS_WITH[low] |= pair;
        PAIRS_WITH[high] |= pair;
      }
    }
  }

  /** The entry after a colour's columns, which holds the pairs that it has used. */
  private static final int USED = Moves.LINES - 1;

  private final RectangleEngine engine;
  private final short[] deck;

  /** At {@code colour * 32 + column}: the pairs of which that column holds one half. */
  private final long[] start = new long[2 * Moves.LINES];

  private final long[] scratch = new long[start.length];

  ShortColumnPlayouts(RectangleEngine engine, Deck deck) {
    this.engine = engine;
    this.deck = deck.cells;
    engine.forEachStone(stone -> put(start, stone));
  }

  private static void put(long[] halves, int move) {
    int base = Moves.colour(move) * Moves.LINES;
    int at = (base + Moves.column(move)) & (halves.length - 1);
    long ofRow = PAIRS_WITH[Moves.row(move) & 15];
    halves[(base + USED) & (halves.length - 1)] |= halves[at] & ofRow;
    halves[at] ^= ofRow;
  }

  @Override
  public int run(int firstColour, long seed) {
    long[] halves = scratch;
    System.arraycopy(start, 0, halves, 0, halves.length);
    for (int depth = 0; depth < engine.depth(); depth++) {
      put(halves, engine.moveAt(depth));
    }
    long moverUsed = halves[firstColour * Moves.LINES + USED];
    long otherUsed = halves[(firstColour ^ 1) * Moves.LINES + USED];
    short[] cells = deck;
    int[] empty = engine.empty;
    boolean atStart = engine.depth() == 0; // Then every cell of the deck is empty.
    long random = seed;
    int turn = firstColour;
    for (int dealt = 0; dealt < cells.length; dealt++) {
      random = Lcg.next(random);
      int cell = Deck.dealCell(cells, dealt, random);
      if (atStart || Deck.isEmpty(empty, cell)) {
        int at = (turn++ * Moves.LINES + (cell >> 5)) & (halves.length - 1); // Wraps to a colour.
        long ofRow = PAIRS_WITH[cell & 15];
        long pairs = halves[at] & ofRow;
        if ((pairs & moverUsed) != 0) {
          return turn - firstColour;
        }
        halves[at] ^= ofRow;
        pairs |= moverUsed;
        moverUsed = otherUsed;
        otherUsed = pairs;
      }
    }
    return 0;
  }
}
