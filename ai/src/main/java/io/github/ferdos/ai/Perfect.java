package io.github.ferdos.ai;

import static java.util.Objects.requireNonNull;

import io.github.ferdos.ai.search.solver.Query;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.Optional;

/** Plays what the solver proves on half the budget, and leaves the rest to a tree search. */
final class Perfect implements Strategy {
  private final Solver solver;
  private final Mcts fallback = Mcts.create();

  Perfect(Solver solver) {
    this.solver = requireNonNull(solver);
  }

  @Override
  public Move choose(Position position, Budget budget) {
    Meter meter = budget.start(position);
    if (budget.seed().isPresent() && budget.stepLimit().isPresent()) {
      // This move must be repeatable, and whether the table has survived is up to the collector.
      solver.forget();
    }
    return solver
        .ask(position, meter.halfOfTheNodes(), Perfect::bestMove)
        .orElseGet(() -> fallback.choose(position, meter));
  }

  private static Optional<Move> bestMove(Query query) {
    query.distance();
    return query.provenMove();
  }
}
