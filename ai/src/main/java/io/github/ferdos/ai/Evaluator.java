package io.github.ferdos.ai;

import io.github.ferdos.core.Cursor;

/**
 * A user's judgement of positions, for {@link Mcts.Builder#evaluator(Evaluator) Mcts} and {@link
 * AlphaBeta}. Only {@link #value} is required, so a lambda will do:
 *
 * <pre>{@code
 * Evaluator threats =
 *     cursor -> {
 *       Colour me = cursor.toMove();
 *       return Math.tanh(cursor.threatCount(me) - cursor.threatCount(me.opposite()));
 *     };
 * }</pre>
 *
 * <p>A search asks only about unfinished games, and its proofs overrule any value. The cursor and
 * the arrays belong to the search and are valid only during the call. A method may play on the
 * cursor, and must then take its moves back. If a method breaks its contract, the search throws
 * {@link IllegalStateException} with the fault and the position.
 *
 * <p>An evaluator need be thread-safe only if one instance is shared: by the threads of a search,
 * or by players that think at once. {@link Mcts.Builder#evaluator(java.util.function.Supplier)}
 * gives each thread its own.
 */
@FunctionalInterface
public interface Evaluator {
  /** Returns the expected result for the side to move, from -1 for a loss to 1 for a win. */
  double value(Cursor cursor);

  /**
   * Says which moves a search should try first and most, by writing a finite weight of 0 or more
   * for each. Only the ratios matter, so they need not add up to 1. If all stay 0, as they do by
   * default, the search ranks the moves by what it knows of the game.
   *
   * @param moves the legal moves, in the order of {@link Cursor#legalMoves}
   * @param count the number of legal moves
   * @param priors takes the weight of {@code moves[i]} at index {@code i}
   */
  default void priors(Cursor cursor, int[] moves, int count, double[] priors) {}
}
