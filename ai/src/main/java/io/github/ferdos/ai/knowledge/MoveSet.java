package io.github.ferdos.ai.knowledge;

import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Moves;

/** The moves of one game, each with the side that made it. It empties at no cost. */
public final class MoveSet implements Engine.Listener {
  /** The number of keys. */
  public static final int KEYS = 2 << Moves.BITS;

  private final int[] marks = new int[KEYS];
  private final int[] keys = new int[KEYS];
  private int mark = 1;
  private int size;

  /** Returns the number of a side's move. Its lowest bit is the side. */
  public static int key(int side, int move) {
    return (move << 1) | side;
  }

  /** Removes every move. It may be called about two billion times. */
  public void clear() {
    mark++;
    size = 0;
  }

  /** Adds a side's move, unless the set has it. */
  @Override
  public void add(int side, int move) {
    keys[size] = key(side, move);
    size += 1 - count(side, move);
    marks[key(side, move)] = mark;
  }

  /** Returns 1 if the set has a side's move, and 0 if not, without a branch. */
  public int count(int side, int move) {
    return ((marks[key(side, move)] - mark) >> 31) + 1;
  }

  /** Returns the number of moves. */
  public int size() {
    return size;
  }

  /** Returns the key of the move that was added after so many others. */
  public int keyAt(int index) {
    return keys[index];
  }
}
