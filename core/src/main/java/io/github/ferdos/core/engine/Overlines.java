package io.github.ferdos.core.engine;

/** Takes a row out of play for a colour while a stone of that colour is on one of its ends. */
final class Overlines {
  private final Patterns patterns;
  private final RowEnds ends;

  /** The engine's flags of the patterns that count, and a copy from before the first stone. */
  private final long[] usable;

  private final long[] usableAtFirst;

  /** At {@code 2 * pattern + colour}: that colour's stones on the ends. */
  private final int[] stones;

  Overlines(Patterns patterns, RowEnds ends, long[] usable) {
    this.patterns = patterns;
    this.ends = ends;
    this.usable = usable;
    usableAtFirst = usable.clone();
    stones = new int[2 * patterns.count()];
  }

  /** Counts a stone that comes, with a sign of 1, or goes, with -1. */
  void count(int move, int sign) {
    int colour = Moves.colour(move);
    for (int pattern : ends.endedBy(move)) {
      int at = 2 * patterns.wordOf(pattern) + colour;
      long flag = usableAtFirst[at] & patterns.flagOf(pattern);
      stones[2 * pattern + colour] += sign;
      usable[at] = stones[2 * pattern + colour] == 0 ? usable[at] | flag : usable[at] & ~flag;
    }
  }
}
