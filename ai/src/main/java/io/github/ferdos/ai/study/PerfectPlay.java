package io.github.ferdos.ai.study;

import com.google.common.math.LongMath;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.Value;
import io.github.ferdos.core.Position;
import java.util.function.BooleanSupplier;

/**
 * The solver's part of a study, which takes a third of the time at first, and at the end whatever
 * is left.
 */
final class PerfectPlay {
  /** Under a limit of steps, a question gets the nodes of about ten games. */
  private static final long NODES_FOR_A_STEP = 500;

  /** However weak the self-play, a short win must not be missed. */
  private static final long LEAST_STEPS = 100;

  private static final double SHARE_OF_A_QUESTION = 1 / 8.0;

  private PerfectPlay() {}

  /**
   * Asks for ever longer wins first, because a short one is within reach on a board whose winner is
   * not; then for the winner, and then for the length of the win.
   */
  static Value of(Position start, Solver solver, Allowance allowance) {
    long steps = Math.max(LEAST_STEPS, allowance.steps.orElse(Long.MAX_VALUE));
    long nodes = LongMath.saturatedMultiply(steps, NODES_FOR_A_STEP);
    BooleanSupplier stop = allowance.part(SHARE_OF_A_QUESTION);
    long left = nodes;
    for (int plies = 1; plies < start.board().emptyCells().size(); plies++) {
      Solution within = solver.solveWinnerWithin(start, plies, allowance.search(left, stop));
      left -= within.nodes();
      if (within.value().isKnown()) {
        return withLength(within.value(), start, plies, solver, budget(nodes, allowance));
      }
      if (!within.isComplete() || left <= 0) {
        break;
      }
    }
    Budget ofWinner = allowance.search(nodes, allowance.part(2 * SHARE_OF_A_QUESTION));
    Value winner = solver.solveWinner(start, ofWinner).value();
    return withLength(winner, start, Integer.MAX_VALUE, solver, budget(nodes, allowance));
  }

  /** Goes on, with all the time that the games have left, if the winner is still unknown. */
  static Value resume(Value known, Position start, Solver solver, Allowance allowance) {
    if (known.isKnown() || allowance.steps.isPresent()) {
      return known;
    }
    Budget rest = allowance.search(Long.MAX_VALUE, allowance::isStopped);
    Value winner = solver.solveWinner(start, rest).value();
    return withLength(winner, start, Integer.MAX_VALUE, solver, rest);
  }

  private static Budget budget(long nodes, Allowance allowance) {
    return allowance.search(nodes, allowance.part(SHARE_OF_A_QUESTION));
  }

  private static Value withLength(
      Value value, Position start, int most, Solver solver, Budget budget) {
    if (value.winner().isEmpty()) {
      return value;
    }
    Value exact = solver.solveWithin(start, most, budget).value();
    return exact.isKnown() ? exact : value;
  }
}
