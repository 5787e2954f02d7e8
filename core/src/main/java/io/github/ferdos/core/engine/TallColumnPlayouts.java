package io.github.ferdos.core.engine;

import static java.lang.Integer.numberOfTrailingZeros;

import io.github.ferdos.core.internal.Lcg;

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

  /** For each colour, each row's partners, and then each column's stones: all as masks of rows. */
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
