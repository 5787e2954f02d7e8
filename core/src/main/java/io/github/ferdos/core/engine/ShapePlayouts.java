package io.github.ferdos.core.engine;

import io.github.ferdos.core.internal.Lcg;

/** Random games on a copy of a {@link ShapeEngine}'s counters, up to the first full pattern. */
final class ShapePlayouts {
  private final ShapeEngine engine;
  private final Patterns patterns;
  private final short[] deck;
  private final long[] counters;
  private final long flags;
  private final int breaker;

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
  }

  /** Returns the number of moves up to and including the first pattern, or 0 if none comes. */
  int run(long seed) {
    System.arraycopy(engine.counters, 0, counters, 0, counters.length);
    return engine.hasGravity() ? dropping(seed) : placing(seed);
  }

  private int placing(long seed) {
    short[] cells = deck;
    boolean untouched = engine.depth() == 0;
    Turns turns = engine.turns();
    int first = engine.stones();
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
    int first = engine.stones();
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
    int end = patterns.endEntry(cell);
    for (int entry = patterns.firstEntry(cell); entry != end; entry += 2) {
      all |= sums[2 * words[entry] + colour] += addends[entry];
      all |= sums[2 * words[entry + 1] + colour] += addends[entry + 1];
    }
    return (all & flags) != 0;
  }
}
