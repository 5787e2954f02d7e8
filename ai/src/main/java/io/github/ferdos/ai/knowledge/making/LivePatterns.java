package io.github.ferdos.ai.knowledge.making;

/** A list of patterns that one colour can still fill, on a board of at most 64 cells. */
final class LivePatterns {
  /** Each pattern's cells. */
  final long[] cells;

  /** Each pattern's empty cells. */
  final long[] gaps;

  int count;

  LivePatterns(int capacity) {
    cells = new long[capacity];
    gaps = new long[capacity];
  }

  /** Returns whether a pattern lacks at most so many stones. */
  boolean anyWithin(int moves) {
    for (int i = 0; i < count; i++) {
      if (Long.bitCount(gaps[i]) <= moves) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether a pattern has all its empty cells among these. */
  boolean anyInside(long allowed) {
    for (int i = 0; i < count; i++) {
      if ((gaps[i] & ~allowed) == 0) {
        return true;
      }
    }
    return false;
  }

  /** Returns the cells that are in any of the patterns. */
  long union() {
    long union = 0;
    for (int i = 0; i < count; i++) {
      union |= cells[i];
    }
    return union;
  }
}
