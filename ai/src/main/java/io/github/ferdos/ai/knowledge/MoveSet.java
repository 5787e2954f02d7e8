package io.github.ferdos.ai.knowledge;

import io.github.ferdos.core.engine.Moves;

/** A set of move codes that empties at no cost. */
public final class MoveSet {
  private final int[] marks = new int[1 << Moves.BITS];
  private int mark = 1;

  /** Removes every move. It may be called about two billion times. */
  public void clear() {
    mark++;
  }

  /** Adds a move. */
  public void add(int move) {
    marks[move] = mark;
  }

  /** Returns 1 if the set has the move, and 0 if not, without a branch. */
  public int count(int move) {
    return ((marks[move] - mark) >> 31) + 1;
  }
}
