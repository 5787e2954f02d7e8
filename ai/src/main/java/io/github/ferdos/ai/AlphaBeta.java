package io.github.ferdos.ai;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.math.LongMath;
import io.github.ferdos.ai.internal.UserGuide;
import io.github.ferdos.ai.search.Guide;
import io.github.ferdos.ai.search.IterativeDeepening;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;

/**
 * A player for any variant that needs only an {@link Evaluator}. It searches by alpha-beta, one ply
 * deeper each time, until its budget ends or it has proved the position. A step is one position.
 *
 * <p>It takes the same proofs from the rules as {@link Mcts} does, so it sees some wins and losses
 * beyond its depth, and skips moves that are proved to be no better than others. Among moves of
 * equal value it picks at random. It searches on the calling thread, keeps nothing between moves,
 * and is as thread-safe as its evaluator.
 */
public final class AlphaBeta implements Strategy {
  private final Evaluator evaluator;
  private final int maxDepth;

  private AlphaBeta(Evaluator evaluator, int maxDepth) {
    this.evaluator = evaluator;
    this.maxDepth = maxDepth;
  }

  /** Returns a player that looks as far ahead as its budget allows. */
  public static AlphaBeta of(Evaluator evaluator) {
    return new AlphaBeta(requireNonNull(evaluator), Integer.MAX_VALUE);
  }

  /** Returns a player with the same evaluator that looks at most this many plies ahead. */
  public AlphaBeta withMaxDepth(int plies) {
    checkArgument(plies >= 1, "the depth must be at least 1, not %s", plies);
    return new AlphaBeta(evaluator, plies);
  }

  @Override
  public Move choose(Position position, Budget budget) {
    Meter meter = budget.start(position);
    Guide guide = new UserGuide.EvaluatorGuide(position, evaluator);
    return Cursor.decode(new IterativeDeepening(guide, meter).bestMove(maxDepth));
  }

  /** Opens as {@link Mcts} does with this player's evaluator. */
  @Override
  public Move chooseOpening(Position position, int plies, Budget budget) {
    return forPieRule(position).chooseOpening(position, plies, budget);
  }

  /** Chooses as {@link Mcts} does with this player's evaluator. */
  @Override
  public boolean swaps(Position position, Colour first, Budget budget) {
    return forPieRule(position).swaps(position, first, budget);
  }

  /** A limit on the depth bounds the steps, so that this too ends without a budget. */
  private Mcts forPieRule(Position position) {
    long steps = LongMath.saturatedPow(position.legalMoves().size() + 1L, (maxDepth / 2) + 1);
    return Mcts.builder().evaluator(evaluator).maxSteps(steps).build();
  }
}
