package io.github.ferdos.ai.tree;

import static io.github.ferdos.ai.tree.Node.OPEN;
import static java.util.Comparator.comparingInt;

import java.util.Collection;
import java.util.Collections;

/**
 * What a search found out about a move at its root.
 *
 * @param proof the move's proved result, or {@link Node#OPEN}
 * @param total the sum of its results
 */
record Vote(int move, int proof, long visits, long total) {
  /** Picks a proved win, or else the most visited open move, unless a proved draw looks better. */
  static int winner(Collection<Vote> votes) {
    Vote best = Collections.max(votes, comparingInt(Vote::rank).thenComparingLong(Vote::visits));
    boolean losing = best.proof == OPEN && best.total < 0;
    return votes.stream().filter(vote -> losing && vote.proof == 0).findFirst().orElse(best).move;
  }

  Vote plus(Vote other) {
    return new Vote(
        move, proof == OPEN ? other.proof : proof, visits + other.visits, total + other.total);
  }

  private int rank() {
    return proof == OPEN ? 1 : proof;
  }
}
