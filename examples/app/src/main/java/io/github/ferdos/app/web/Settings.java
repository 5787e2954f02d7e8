package io.github.ferdos.app.web;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Comparators;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import java.time.Duration;

/**
 * What a server offers, and what it may spend.
 *
 * @param players the only ones that a page can set to work
 * @param start the game shown when the address names none
 * @param budget what a player may spend on a move; at most a minute
 * @param maxSearches how many searches may run at once
 */
public record Settings(
    Variants variants, Strategies players, Position start, Budget budget, int maxSearches) {
  private static final Duration MAX_TIME = Duration.ofMinutes(1);
  private static final Duration SOLVER_TIME = Duration.ofSeconds(3);
  private static final Duration LONG_TIME = Duration.ofSeconds(10);

  public Settings {
    Duration time = budget.timeLimit().orElse(MAX_TIME);
    checkArgument(
        time.compareTo(MAX_TIME) <= 0,
        "a move in the browser may take at most 60s, not \"%ss\"",
        time.plusMillis(999).toSeconds());
  }

  /** Returns the budget, with the longest time allowed if it names none. */
  Budget playerBudget() {
    return budget.withTime(budget.timeLimit().orElse(MAX_TIME));
  }

  /** Returns the players' time, with a floor so that a quick opponent leaves no values blank. */
  Budget solverBudget() {
    return Budget.time(Comparators.max(SOLVER_TIME, budget.timeLimit().orElse(SOLVER_TIME)));
  }

  /** Returns the time for a whole review, or for finding a puzzle, with the players' seed. */
  Budget longBudget() {
    Budget time = Budget.time(Comparators.max(LONG_TIME, budget.timeLimit().orElse(LONG_TIME)));
    return budget.seed().isPresent() ? time.withSeed(budget.seed().getAsLong()) : time;
  }
}
