package io.github.ferdos.ai;

import static java.util.Objects.requireNonNull;

import io.github.ferdos.ai.proof.Analysis;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;

/** Plays what the solver proves on half the budget, and leaves the rest to a tree search. */
final class Perfect implements Strategy {
  private final Solver solver;
  private final Mcts fallback = Mcts.builder().build();

  Perfect(Solver solver) {
    this.solver = requireNonNull(solver);
  }

  @Override
  public Move choose(Position position, Budget budget) {
    Meter meter = budget.start(position);
    Analysis analysis = solver.analysis(position, meter::claimWithinHalf);
    analysis.distance();
    return analysis.provenMove().orElseGet(() -> fallback.choose(position, meter));
  }
}
