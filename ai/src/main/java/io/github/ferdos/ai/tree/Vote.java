package io.github.ferdos.ai.tree;

import java.util.Comparator;

/**
 * What a search found out about a move at its root.
 *
 * @param proof positive if the move is proved to win, negative if to lose, and otherwise 0
 */
record Vote(int move, int proof, long visits) {
  static final Comparator<Vote> ORDER =
      Comparator.comparingInt(Vote::proof).thenComparingLong(Vote::visits);

  Vote plus(Vote other) {
    return new Vote(move, proof == 0 ? other.proof : proof, visits + other.visits);
  }
}
