package io.github.ferdos.core;

import io.github.ferdos.core.internal.Dice;

/**
 * A deck is the indexes of the cells that were empty when a cursor was made. It is shuffled only as
 * far as it is dealt, and never put back in order: a shuffle is uniform from any start.
 */
final class Decks {
  private Decks() {}

  static short[] of(Board board) {
    short[] deck = new short[board.emptyCount()];
    int count = 0;
    for (int column = 0; column < board.size().columns(); column++) {
      for (int rows = board.emptiesIn(column); rows != 0; rows &= rows - 1) {
        deck[count++] = (short) (column << 5 | Integer.numberOfTrailingZeros(rows));
      }
    }
    return deck;
  }

  /** Returns a random cell that is not among the first {@code dealt}. */
  static int deal(short[] deck, int dealt, long random) {
    int pick = dealt + Dice.below(deck.length - dealt, random);
    short cell = deck[pick];
    deck[pick] = deck[dealt];
    deck[dealt] = cell;
    return cell;
  }
}
