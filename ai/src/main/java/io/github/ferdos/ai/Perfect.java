package io.github.ferdos.ai;

import static java.util.Objects.requireNonNull;

import io.github.ferdos.ai.search.opening.Rating;
import io.github.ferdos.ai.search.solver.Query;
import io.github.ferdos.core.Colour;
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
    forgetIfRepeatable(budget);
    return solver
        .ask(position, meter.halfOfTheNodes(), Perfect::bestMove)
        .orElseGet(() -> fallback.choose(position, meter));
  }

  @Override
  public Move chooseOpening(Position position, int plies, Budget budget) {
    forgetIfRepeatable(budget);
    return PieRule.open(position, plies, budget, this::rate);
  }

  @Override
  public boolean swaps(Position position, Colour first, Budget budget) {
    forgetIfRepeatable(budget);
    return PieRule.favours(rate(position, budget), first);
  }

  private Rating rate(Position position, Budget budget) {
    Meter meter = budget.start(position);
    Value value =
        solver.ask(position, meter.halfOfTheNodes(), query -> Value.of(position, query.winner()));
    return value.isKnown()
        ? new Rating(position, value.outlook(Colour.WHITE, 0).score(), true, meter.steps())
        : fallback.rate(position, meter);
  }

  /** Whether the table has survived is up to the collector, so a repeatable move goes without. */
  private void forgetIfRepeatable(Budget budget) {
    if (budget.seed().isPresent() && budget.stepLimit().isPresent()) {
      solver.forget();
    }
  }

  private static Optional<Move> bestMove(Query query) {
    query.distance();
    return query.provenMove();
  }
}
