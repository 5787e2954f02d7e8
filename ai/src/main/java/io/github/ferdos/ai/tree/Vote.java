package io.github.ferdos.ai.tree;

import java.util.Comparator;

/**
 * What a search found out about a move at its root.
 *
 * @param low the worst result, from -1 to 1, that the move may lead to
 * @param high the best
 */
record Vote(int move, int low, int high, long visits) {
  /** A proved win beats all, and a proved loss nothing. */
  static final Comparator<Vote> ORDER =
      Comparator.comparingInt(Vote::rank).thenComparingLong(Vote::visits);

  Vote plus(Vote other) {
    return new Vote(
        move, Math.max(low, other.low), Math.min(high, other.high), visits + other.visits);
  }

  private int rank() {
    return low == 1 ? 1 : high == -1 ? -1 : 0;
  }
}
