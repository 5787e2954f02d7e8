package io.github.ferdos.ai;

import io.github.ferdos.core.Cursor;
import java.util.random.RandomGenerator;

/**
 * A user's way to play a game out from a leaf of {@link Mcts.Builder#playoutPolicy(PlayoutPolicy)
 * Mcts}. This one plays at random:
 *
 * <pre>{@code
 * PlayoutPolicy uniform = (cursor, moves, count, random) -> moves[random.nextInt(count)];
 * }</pre>
 *
 * <p>The cursor and the array belong to the search and are valid only during the call. A policy may
 * overwrite the array, and may play on the cursor if it takes its moves back. If it breaks its
 * contract, the search throws {@link IllegalStateException} with the fault and the position.
 *
 * <p>Like an {@link Evaluator}, it need be thread-safe only if one instance is shared.
 */
@FunctionalInterface
public interface PlayoutPolicy {
  /**
   * Returns the code of a legal move, for whichever side is to move.
   *
   * @param moves the legal moves, in the order of {@link Cursor#legalMoves}
   * @param count the number of legal moves, which is at least 1
   * @param random the only source of randomness under which a seed repeats
   */
  int choose(Cursor cursor, int[] moves, int count, RandomGenerator random);
}
