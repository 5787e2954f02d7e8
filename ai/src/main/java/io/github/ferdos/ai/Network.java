package io.github.ferdos.ai;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.ferdos.ai.internal.Games;
import io.github.ferdos.ai.search.Planes;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;

/**
 * An evaluator that takes a batch of positions as planes, and gives their values and priors in one
 * call, for {@link Mcts.Builder#network}. A position is {@value #PLANES} planes of 0s and 1s, each
 * of them row by row from a1:
 *
 * <table>
 *   <caption>The planes</caption>
 *   <tr><td>0, 1<td>the stones of the mover's colour, and of the other
 *   <tr><td>2<td>blocked cells
 *   <tr><td>3, 4<td>legal moves with the mover's colour, and with the other
 *   <tr><td>5, 6<td>empty cells where the mover's stone would win, and lose, at once, legal or not
 *   <tr><td>7, 8<td>the same for the other side
 *   <tr><td>9<td>all 1s if White moves
 * </table>
 *
 * <p>The planes do not show a board's {@linkplain io.github.ferdos.core.Board#memory memory}, or
 * the plies left.
 *
 * <p>A search asks only about unfinished games, and its proofs overrule the network. If an output
 * breaks its contract, the search throws {@link IllegalStateException} with the fault. A network
 * that several threads or players share must be thread-safe.
 */
@FunctionalInterface
public interface Network {
  /** The number of planes in a position. */
  int PLANES = Planes.COUNT;

  /**
   * Evaluates one position or more.
   *
   * @param planes exactly count × {@value #PLANES} × rows × columns numbers, valid only during the
   *     call
   */
  Output evaluate(float[] planes, int count, Size size);

  /**
   * Refuses a position of a game that this network is not for; by default, it refuses none. Every
   * search asks before it starts, so keep it quick. {@link
   * io.github.ferdos.core.Ruleset#fingerprint} tells games apart.
   *
   * @throws IllegalArgumentException with the cause
   */
  default void checkPlayable(Position position) {}

  /**
   * Returns the planes of one position.
   *
   * @throws IllegalArgumentException if the game is over
   */
  static float[] planes(Position position) {
    checkArgument(!position.isOver(), "the game is over, so there is nothing to evaluate");
    float[] planes = new float[PLANES * position.board().size().area()];
    new Planes(Games.engine(position)).write(planes, 0);
    return planes;
  }

  /** A network's answer for a batch. It shares its arrays, so it belongs to one thread. */
  final class Output {
    private final float[] policy;
    private final float[] value;

    private Output(float[] policy, float[] value) {
      this.policy = requireNonNull(policy);
      this.value = requireNonNull(value);
    }

    /**
     * Wraps two arrays, which the search copies as soon as the network returns.
     *
     * @param policy count × 2 × rows × columns logits, for the moves of planes 3 and 4; those of
     *     illegal moves are not used, and any may be minus infinity
     * @param value for each position, the expected result for the mover, from -1 to 1
     */
    public static Output of(float[] policy, float[] value) {
      return new Output(policy, value);
    }

    /** Returns the logits. */
    public float[] policy() {
      return policy;
    }

    /** Returns the values. */
    public float[] value() {
      return value;
    }
  }
}
