package io.github.ferdos.ai.search.mcts;

import static io.github.ferdos.ai.search.mcts.Node.OPEN;
import static java.util.Comparator.comparingInt;

import java.util.Collection;
import java.util.Collections;

/**
 * What a search found out about a move at its root.
 *
 * @param proof the move's proved result, or {@link Node#OPEN}
 * @param total the sum of its results
 */
record RootMove(int move, int proof, long visits, long total) {
  /** Picks a proved win, or else the most visited open move, unless a proved draw looks better. */
  static int best(Collection<RootMove> moves) {
    RootMove best =
        Collections.max(moves, comparingInt(RootMove::rank).thenComparingLong(RootMove::visits));
    boolean losing = best.proof == OPEN && best.total < 0;
    return moves.stream().filter(move -> losing && move.proof == 0).findFirst().orElse(best).move;
  }

  RootMove plus(RootMove other) {
    return new RootMove(
        move, proof == OPEN ? other.proof : proof, visits + other.visits, total + other.total);
  }

  private int rank() {
    return proof == OPEN ? 1 : proof;
  }
}
