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

  /** Returns the cells that are in any of the patterns. */
  long union() {
    long union = 0;
    for (int i = 0; i < count; i++) {
      union |= cells[i];
    }
    return union;
  }
}
