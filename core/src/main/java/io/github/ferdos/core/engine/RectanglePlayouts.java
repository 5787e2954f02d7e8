package io.github.ferdos.core.engine;

import static java.lang.Integer.numberOfTrailingZeros;

import io.github.ferdos.core.internal.Lcg;

/**
 * Random games with the colours in turn, up to the first rectangle.
 *
 * <p>A rectangle is two columns that hold the same pair of rows, so each kind keeps the pairs that
 * a colour has used. A game copies those of the engine's start and adds the moves played since.
 * Following the play instead would slow every move of a search.
 *
 * <p>The loops read each field once and mask their indexes, so that they have no reloads or bounds
 * checks.
 */
interface RectanglePlayouts {
  /** Returns the fastest kind for the board of an engine that is at its start. */
  static RectanglePlayouts of(RectangleEngine engine, Deck deck) {
    return engine.rows() <= ShortColumnPlayouts.MAX_ROWS
        ? new ShortColumnPlayouts(engine, deck)
        : new TallColumnPlayouts(engine, deck);
  }

  /** Returns the number of moves up to and including the first rectangle, or 0 if none comes. */
  int run(int firstColour, long seed);

  /**
   * Playouts where every pair of rows has a bit in one word. Each row has a mask of the pairs that
   * it is in:
   *
   * <pre>
   *   pair    3+4  2+4  1+4  2+3  1+3  1+2
   *   row 1    .    .    1    .    1    1
   *   row 3    1    .    .    1    1    .
   * </pre>
   *
   * <p>A column keeps the exclusive or of its stones' masks: the pairs of which it holds one half.
   * A new stone uses those that are in its own mask too.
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

  /**
   * Playouts for any number of rows. Each row keeps its <em>partners</em>: the rows with which it
   * shares a column. A new stone makes a rectangle if its column holds a partner of its row:
   *
   * <pre>
   *   3 | O . O     partners of row 3   001
   *   2 | . . .
   *   1 | O . ?     partners of row 1   100
   *       a b c     column c holds      100, so c1 makes a rectangle
   * </pre>
   */
  final class TallColumnPlayouts implements RectanglePlayouts {
    /** The distance between the two colours' halves of {@link #start}. */
    private static final int HALF = 64;

    /** Where the columns start in a half. The entry before them takes the writes to no row. */
    private static final int COLUMNS = 33;

    private final RectangleEngine engine;
    private final short[] deck;

    /**
     * For each colour, each row's partners, and then each column's stones: all as masks of rows.
     */
    private final int[] start = new int[2 * HALF];

    private final int[] scratch = new int[start.length];

    TallColumnPlayouts(RectangleEngine engine, Deck deck) {
      this.engine = engine;
      this.deck = deck.cells;
      engine.forEachStone(stone -> put(start, Moves.colour(stone), stone >> 1));
    }

    @Override
    public int run(int firstColour, long seed) {
      int[] lines = scratch;
      System.arraycopy(start, 0, lines, 0, lines.length);
      for (int depth = 0; depth < engine.depth(); depth++) {
        int move = engine.moveAt(depth);
        put(lines, Moves.colour(move), move >> 1);
      }
      short[] cells = deck;
      int[] empty = engine.empty;
      boolean atStart = engine.depth() == 0; // Then every cell of the deck is empty.
      long random = seed;
      int turn = firstColour;
      for (int dealt = 0; dealt < cells.length; dealt++) {
        random = Lcg.next(random);
        int cell = Deck.dealCell(cells, dealt, random);
        if ((atStart || Deck.isEmpty(empty, cell)) && !put(lines, turn++, cell)) {
          return turn - firstColour;
        }
      }
      return 0;
    }

    /**
     * Puts a stone down, or returns false if it would make a rectangle. Only the turn's lowest bit
     * counts, as the colour. The first two new partners are written blindly, a missing one to entry
     * 32, because a loop of unpredictable length costs more than the writes.
     */
    private static boolean put(int[] lines, int turn, int cell) {
      int wrap = lines.length - 1;
      int base = turn * HALF;
      int rowAt = (base + (cell & 31)) & wrap;
      int columnAt = (base + COLUMNS + (cell >> 5)) & wrap;
      int inColumn = lines[columnAt];
      if ((lines[rowAt] & inColumn) != 0) {
        return false;
      }
      int bit = 1 << (cell & 31);
      int second = inColumn & (inColumn - 1);
      lines[columnAt] = inColumn | bit;
      lines[rowAt] |= inColumn;
      lines[(base + numberOfTrailingZeros(inColumn)) & wrap] |= bit;
      lines[(base + numberOfTrailingZeros(second)) & wrap] |= bit;
      for (int rest = second & (second - 1); rest != 0; rest &= rest - 1) {
        lines[(base + numberOfTrailingZeros(rest)) & wrap] |= bit;
      }
      return true;
    }
  }
}
