package io.github.ferdos.core;

import static io.github.ferdos.core.internal.Bitboards.HALF;

import io.github.ferdos.core.internal.Bitboards;
import io.github.ferdos.core.internal.Dice;

/** Random games on bitboards, with the colours in turn, up to the first rectangle. */
final class Playouts {
  private static final long FIRST_ROW = 0x0101010101010101L;

  private static final int ROWS = 2 * HALF;

  private final Size size;
  private final Bitboards stones;
  private final short[] deck;

  /** A copy of the columns, and from {@link #ROWS} on, of the rows. */
  private final int[] scratch = new int[2 * ROWS];

  Playouts(Board start, Bitboards stones) {
    this.size = start.size();
    this.stones = stones;
    this.deck = Decks.of(start);
  }

  /** Returns the number of moves up to and including the first rectangle, or 0 if none comes. */
  int run(int firstColour, long seed) {
    boolean small = size.columns() <= 8 && size.rows() <= 8;
    return small ? inOneWord(firstColour, seed) : byLines(firstColour, seed);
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
   * Keeps a colour in one word, a byte to a column. Multiplying the new stone's column by its row
   * gives every cell that could be the opposite corner:
   *
   * <pre>
   *   O . ? . ?
   *   . . . . .
   *   * . O . O
   * </pre>
   */
  private int inOneWord(int firstColour, long seed) {
    long own = 0;
    long other = 0;
    for (int column = 0; column < size.columns(); column++) {
      own |= (long) stones.columns[firstColour * HALF + column] << (8 * column);
      other |= (long) stones.columns[(firstColour ^ 1) * HALF + column] << (8 * column);
    }
    short[] cells = deck;
    int[] empty = stones.empty;
    long random = seed;
    int length = 0;
    for (int dealt = 0; dealt < cells.length; dealt++) {
      random = Dice.next(random);
      int cell = Decks.deal(cells, dealt, random);
      if (isEmpty(empty, cell)) {
        length++;
        int shift = cell >> 5 << 3;
        int row = cell & 7;
        if ((own & (own >>> shift & 0xFF) * (own >>> row & FIRST_ROW)) != 0) {
          return length;
        }
        long played = own | 1L << (shift + row);
        own = other;
        other = played;
      }
    }
    return 0;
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
