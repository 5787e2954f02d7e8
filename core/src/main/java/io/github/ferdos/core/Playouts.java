package io.github.ferdos.core;

import static io.github.ferdos.core.internal.Bitboards.HALF;

import io.github.ferdos.core.internal.Bitboards;
import io.github.ferdos.core.internal.Dice;

/** Random games on bitboards, with the colours in turn, up to the first rectangle. */
final class Playouts {
  private static final long FIRST_ROW = 0x0101010101010101L;

  private final Size size;
  private final Bitboards stones;
  private final Deck deck;
  private final int[] columns = new int[2 * HALF];
  private final int[] rows = new int[2 * HALF];

  Playouts(Board start, Bitboards stones) {
    this.size = start.size();
    this.stones = stones;
    this.deck = new Deck(start);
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
      int cell = deck.deal(dealt, random);
      if (isEmpty(cell)) {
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
    long random = seed;
    int length = 0;
    for (int dealt = 0; dealt < deck.size(); dealt++) {
      random = Dice.next(random);
      int cell = deck.deal(dealt, random);
      if (isEmpty(cell)) {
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

  private int byLines(int firstColour, long seed) {
    for (int base = 0; base <= HALF; base += HALF) {
      System.arraycopy(stones.columns, base, columns, base, size.columns());
      System.arraycopy(stones.rows, base, rows, base, size.rows());
    }
    long random = seed;
    int base = firstColour * HALF;
    int length = 0;
    for (int dealt = 0; dealt < deck.size(); dealt++) {
      random = Dice.next(random);
      int cell = deck.deal(dealt, random);
      if (isEmpty(cell)) {
        length++;
        int column = cell >> 5;
        int row = cell & 31;
        int inColumn = columns[base + column];
        int inRow = rows[base + row];
        if ((Bitboards.union(columns, base, inRow) & inColumn) != 0) {
          return length;
        }
        columns[base + column] = inColumn | 1 << row;
        rows[base + row] = inRow | 1 << column;
        base ^= HALF;
      }
    }
    return 0;
  }

  /** The deck still holds the cells that the cursor has played since it was made. */
  private boolean isEmpty(int cell) {
    return (stones.empty[cell >> 5] >> (cell & 31) & 1) != 0;
  }
}
