package io.github.ferdos.ai.study;

import static java.util.Objects.requireNonNullElseGet;

import io.github.ferdos.ai.Analysis;
import io.github.ferdos.ai.Mcts;
import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.Value;
import io.github.ferdos.ai.search.opening.EvenSearch;
import io.github.ferdos.ai.search.opening.Rating;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;

/** Rates an opening by proof where it can, and by the tree search elsewhere. Thread-safe. */
final class OpeningJudge implements EvenSearch.Judge {
  /** The solver's nodes are cheaper than the tree's steps, and come on top of them. */
  private static final int NODES_FOR_A_STEP = 4;

  private final Allowance allowance;
  private final Mcts search;
  private final Solver.Builder solvers;
  private final Queue<Solver> idle = new ConcurrentLinkedQueue<>();

  OpeningJudge(Allowance allowance, Mcts search, Solver.Builder solvers) {
    this.allowance = allowance;
    this.search = search;
    this.solvers = solvers;
  }

  @Override
  public Rating rate(Position position, long steps, BooleanSupplier stop) {
    Solver solver = requireNonNullElseGet(idle.poll(), solvers::build);
    Solution solution =
        solver.solveWinner(position, allowance.search(NODES_FOR_A_STEP * steps, stop));
    if (allowance.steps.isEmpty()) {
      idle.add(solver); // What a shared table holds depends on the threads, so it cannot repeat.
    }
    if (solution.value().isKnown()) {
      return proved(position, solution.value(), solution.nodes() / NODES_FOR_A_STEP);
    }
    Analysis analysis = search.analyse(position, allowance.search(steps, stop));
    Value best = analysis.moves().get(0).value();
    double score = position.toMove() == Colour.WHITE ? analysis.score() : -analysis.score();
    return best.winner().isPresent()
        ? proved(position, best, steps)
        : new Rating(position, score, false, steps);
  }

  private static Rating proved(Position position, Value value, long steps) {
    int score = value.winner().map(winner -> winner == Colour.WHITE ? 1 : -1).orElse(0);
    return new Rating(position, score, true, steps);
  }
}
