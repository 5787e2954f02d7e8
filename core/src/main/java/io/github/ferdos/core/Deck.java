package io.github.ferdos.core;

import io.github.ferdos.core.internal.Dice;

/**
 * The cells that were empty when a cursor was made, dealt in random order. It is shuffled only as
 * far as it is dealt, and never put back in order: a shuffle is uniform from any start.
 */
final class Deck {
  private final short[] cells;

  Deck(Board board) {
    cells = new short[board.emptyCount()];
    int count = 0;
    for (int column = 0; column < board.size().columns(); column++) {
      for (int rows = board.emptiesIn(column); rows != 0; rows &= rows - 1) {
        cells[count++] = (short) (column << 5 | Integer.numberOfTrailingZeros(rows));
      }
    }
  }

  int size() {
    return cells.length;
  }

  /** Returns the index of a random cell that is not among the first {@code dealt}. */
  int deal(int dealt, long random) {
    int pick = dealt + Dice.below(cells.length - dealt, random);
    short cell = cells[pick];
    cells[pick] = cells[dealt];
    cells[dealt] = cell;
    return cell;
  }
}
