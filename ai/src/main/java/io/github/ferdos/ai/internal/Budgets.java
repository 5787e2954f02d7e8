package io.github.ferdos.ai.internal;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.core.Position;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.function.LongUnaryOperator;

/** Derives the budget of one search from that of several. A limit that is absent stays so. */
public final class Budgets {
  private Budgets() {}

  /** Returns a part, from 0 to 1, of the time and the steps that a position has. */
  public static Budget share(Budget budget, Position position, double part) {
    LongUnaryOperator share = all -> (long) (all * part);
    return change(budget, position, share, share);
  }

  /** Changes the nanoseconds that a position has, in place of any clock, and the steps. */
  public static Budget change(
      Budget budget, Position position, LongUnaryOperator nanos, LongUnaryOperator steps) {
    Budget timed =
        budget
            .timeFor(position)
            .map(time -> Duration.ofNanos(nanos.applyAsLong(NANOSECONDS.convert(time))))
            .map(budget.withoutClock()::withTime)
            .orElse(budget);
    OptionalLong limit = budget.stepLimit();
    return limit.isPresent() ? timed.withSteps(steps.applyAsLong(limit.getAsLong())) : timed;
  }
}
