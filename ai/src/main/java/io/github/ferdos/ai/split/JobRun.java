package io.github.ferdos.ai.split;

import static java.util.Objects.requireNonNull;

import io.github.ferdos.ai.Analysis;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Mcts;
import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Does a job. If a short try does not settle it, it splits the position as the whole solve would,
 * and does the parts in turn on one table. So running out of budget loses only the part in hand.
 */
final class JobRun {
  // The first try and the guess each get one part in so many of the budget.
  private static final int TRY = 8;
  private static final int GUESS = 32;

  /** A guess from so many steps is believed by half. */
  private static final int FEW_STEPS = 100;

  private final Job job;
  private final Solver solver;
  private final Budget budget;
  private final long started = System.nanoTime();
  private final Map<Position, Boolean> proved = new LinkedHashMap<>();
  private long nodes;

  JobRun(Job job, Solver solver, Budget budget) {
    this.job = job;
    this.solver = solver;
    this.budget = budget;
  }

  JobAnswer run() {
    Position position = job.position();
    if (settle(position, part(TRY))) {
      return answer(null);
    }
    int guess = guess(position);
    SplitTree tree = new SplitTree(job.root(), job.side());
    tree.guess(position, guess);
    for (var parts = tree.next(position); !parts.isEmpty(); parts = tree.next(position)) {
      if (!settle(parts.get(0), rest())) {
        return answer(guess);
      }
      tree.know(parts.get(0), requireNonNull(proved.get(parts.get(0))));
    }
    proved.clear();
    proved.put(position, tree.isWon(position));
    return answer(null);
  }

  private boolean settle(Position position, Budget allowed) {
    Solution solution = solver.solveWinFor(position, job.side(), allowed);
    nodes += solution.nodes();
    if (solution.isComplete()) {
      proved.put(position, solution.value().winner().equals(Optional.of(job.side())));
    }
    return solution.isComplete();
  }

  private int guess(Position position) {
    Analysis analysis = Mcts.create().analyse(position, part(GUESS).withSeed(0));
    nodes += analysis.steps();
    double score = analysis.score() * analysis.steps() / (analysis.steps() + FEW_STEPS);
    return (int) Math.round(score * (position.toMove() == Colour.WHITE ? 100 : -100));
  }

  private Budget part(int parts) {
    Budget timed =
        budget.timeLimit().map(time -> budget.withTime(time.dividedBy(parts))).orElse(budget);
    return budget.stepLimit().isPresent()
        ? timed.withSteps(budget.stepLimit().getAsLong() / parts)
        : timed;
  }

  private Budget rest() {
    Budget timed =
        budget
            .timeLimit()
            .map(time -> time.minus(elapsed()))
            .map(left -> budget.withTime(left.isNegative() ? Duration.ZERO : left))
            .orElse(budget);
    return budget.stepLimit().isPresent()
        ? timed.withSteps(Math.max(0, budget.stepLimit().getAsLong() - nodes))
        : timed;
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - started);
  }

  private JobAnswer answer(@Nullable Integer guess) {
    return new JobAnswer(job, proved, guess, nodes, Duration.ofMillis(elapsed().toMillis()));
  }
}
