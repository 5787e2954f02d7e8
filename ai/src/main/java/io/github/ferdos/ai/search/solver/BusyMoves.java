package io.github.ferdos.ai.search.solver;

import java.util.concurrent.atomic.AtomicLongArray;

/**
 * The moves that some thread is searching now, so that the others take different ones first. It
 * changes only the order of moves, so hashes will do.
 */
final class BusyMoves {
  /** Deeper subtrees are too small to be worth sharing out. */
  static final int MAX_DEPTH = 14;

  /** Far more than the moves that a few threads hold, so that they seldom share a slot. */
  private final AtomicLongArray slots = new AtomicLongArray(1 << 12);

  /** Returns false if another thread has the move. */
  boolean claim(long position, int move) {
    long mark = position + move;
    return slots.getAndSet(slot(mark), mark) != mark;
  }

  void release(long position, int move) {
    long mark = position + move;
    slots.compareAndSet(slot(mark), mark, 0);
  }

  private int slot(long mark) {
    return (int) mark & (slots.length() - 1);
  }
}
