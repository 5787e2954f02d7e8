package io.github.ferdos.core.engine;

import io.github.ferdos.core.internal.Lcg;

/**
 * Random games on a copy of a {@link ShapeEngine}'s counters, up to the first pattern that counts.
 */
final class ShapePlayouts {
  private final ShapeEngine engine;
  private final Patterns patterns;
  private final short[] deck;
  private final long[] counters;
  private final long flags;
  private final int breaker;

  /** Whether every full pattern ends the game in the same way, so that none needs a look. */
  private final boolean plain;

  /** Unless plain, for each move: the number of the latest playout in which it was made. */
  private final long[] madeIn;

  private long playouts;
  private int winner;

  /** Under gravity: the columns that have room, and their empty rows. */
  private final int[] openColumns = new int[Moves.LINES];

  private final int[] openRows = new int[Moves.LINES];

  ShapePlayouts(ShapeEngine engine) {
    this.engine = engine;
    patterns = engine.patterns();
    deck = new Deck(engine).cells;
    counters = new long[engine.counters.length];
    breaker = engine.goal().winnerByFullBoard();
    flags = patterns.ones << (patterns.counterBits - 1);
    plain = !patterns.hasLosing() && !patterns.blackHasItsOwn() && !engine.isExact();
    madeIn = new long[plain ? 0 : Moves.of(engine.columns(), 0, 0)];
  }

  /** Returns the number of moves up to and including the first pattern, or 0 if none comes. */
  int run(long seed) {
    System.arraycopy(engine.counters, 0, counters, 0, counters.length);
    playouts++;
    return engine.hasGravity() ? dropping(seed) : placing(seed);
  }

  /** Returns who won by the pattern that ended the latest playout. */
  int winner() {
    return winner;
  }

  private int placing(long seed) {
    short[] cells = deck;
    boolean untouched = engine.depth() == 0;
    Turns turns = engine.turns();
    int first = engine.clock();
    int stones = first;
    long random = seed;
    for (int dealt = 0; dealt < cells.length; dealt++) {
      random = Lcg.next(random);
      int cell = Deck.deal(cells, dealt, random);
      if ((untouched || engine.isEmpty(cell)) && fills(cell, turns.colour(stones++))) {
        return stones - first;
      }
    }
    return 0;
  }

  private int dropping(long seed) {
    int open = 0;
    for (int column = 0; column < engine.columns(); column++) {
      openColumns[open] = column;
      openRows[open] = engine.empty[column];
      open += engine.empty[column] == 0 ? 0 : 1;
    }
    Turns turns = engine.turns();
    int first = engine.clock();
    int stones = first;
    for (long random = seed; open > 0; ) {
      random = Lcg.next(random);
      int pick = Lcg.below(open, random);
      int rows = openRows[pick];
      int cell = Moves.of(openColumns[pick], Integer.numberOfTrailingZeros(rows), Engine.WHITE);
      openRows[pick] = rows & (rows - 1);
      if (openRows[pick] == 0) {
        openColumns[pick] = openColumns[--open];
        openRows[pick] = openRows[open];
      }
      if (fills(cell, turns.colour(stones++))) {
        return stones - first;
      }
    }
    return 0;
  }

  private boolean fills(int cell, int colour) {
    if (colour == breaker) {
      return false;
    }
    long[] sums = counters;
    int[] words = patterns.entryWord;
    long[] addends = patterns.entryAddend;
    long all = 0;
    // With "!=", the compiler leaves this short loop alone, where it would unroll it at a loss.
    int end = patterns.endOwnEntry[cell | colour];
    for (int entry = patterns.firstOwnEntry[cell | colour]; entry != end; entry += 2) {
      all |= sums[2 * words[entry] + colour] += addends[entry];
      all |= sums[2 * words[entry + 1] + colour] += addends[entry + 1];
    }
    if (!plain) {
      madeIn[cell | colour] = playouts;
    }
    return (all & flags) != 0 && endsGame(cell, colour);
  }

  /** Finds the winner, if any, once a stone has been counted in a word that has a full pattern. */
  private boolean endsGame(int cell, int colour) {
    winner = engine.goal().winnerByPattern(colour);
    if (plain) {
      return true;
    }
    long losing = 0;
    for (int entry = patterns.firstEntry(cell); entry < patterns.endEntry(cell); entry++) {
      int word = patterns.word(entry);
      long full = counters[2 * word + colour] & patterns.through(entry);
      for (long rest = full & engine.usable[2 * word + colour]; rest != 0; rest &= rest - 1) {
        if (!wasExtended(patterns.first(word, rest), colour)) {
          return true;
        }
      }
      losing |= full & engine.losing[word];
    }
    winner = colour ^ 1;
    return losing != 0;
  }

  /** Returns whether a stone of this playout extends a row that must be exact. */
  private boolean wasExtended(int pattern, int colour) {
    RowEnds ends = patterns.rowEnds();
    if (ends != null) {
      for (int end : ends.of(pattern)) {
        if (madeIn[end | colour] == playouts) {
          return true;
        }
      }
    }
    return false;
  }
}
