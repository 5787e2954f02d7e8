package io.github.ferdos.ai;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.github.ferdos.ai.search.solver.NodeBudget;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.internal.Hashes;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;

/**
 * A {@link Budget} being spent on one search:
 *
 * <pre>{@code
 * Meter meter = budget.start(position);
 * while (meter.step()) {
 *   cursor.playout(meter.random());
 * }
 * }</pre>
 *
 * <p>Several threads may share a meter, except for {@link #random} and {@link #pick}.
 */
public final class Meter {
  private final Budget budget;
  private final long started = System.nanoTime();
  private final long nanos;
  private final long limit;
  private final Thread caller = Thread.currentThread();
  private final AtomicLong steps = new AtomicLong();
  private final SplittableRandom random;

  Meter(Budget budget, Position position, long seed) {
    this.budget = budget;
    this.nanos = budget.timeFor(position).map(NANOSECONDS::convert).orElse(Long.MAX_VALUE);
    this.limit = budget.stepLimit().orElse(Long.MAX_VALUE);
    this.random = new SplittableRandom(Hashes.mix(seed));
  }

  /** Counts one step and returns true, or returns false if the search must end. */
  public boolean step() {
    return claim(1) == 1;
  }

  /**
   * Returns whether the time is up, the search is cancelled or the caller is interrupted. It counts
   * nothing, so work inside a long step can poll it.
   */
  public boolean isStopped() {
    return (nanos != Long.MAX_VALUE && elapsedNanos() >= nanos)
        || caller.isInterrupted()
        || budget.isCancelled();
  }

  /** Returns the steps counted so far. */
  public long steps() {
    return Math.min(steps.get(), limit);
  }

  /** Returns this search's random numbers. Split the generator for each further thread. */
  public SplittableRandom random() {
    return random;
  }

  /** Returns a uniformly random element of a list, which must not be empty. */
  public <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Returns what is left as a solver's budget. */
  NodeBudget nodes() {
    return new NodeBudget(this::claim, this::isStopped);
  }

  /** As {@link #nodes}, but leaves half of the budget to a tree search. */
  NodeBudget halfOfTheNodes() {
    return new NodeBudget(this::claimWithinHalf, this::isStopped);
  }

  /** Counts up to this many steps at once, and returns how many were granted. */
  int claim(int wanted) {
    if (isStopped()) {
      return 0;
    }
    int granted = (int) Math.max(0, Math.min(wanted, limit - steps.getAndAdd(wanted)));
    LongAdder counter = budget.counter;
    if (counter != null) {
      counter.add(granted);
    }
    return granted;
  }

  /** As {@link #claim}, but grants nothing once half of the time or of the steps is gone. */
  private int claimWithinHalf(int wanted) {
    long left = limit / 2 - steps(); // Below zero if two threads took the last steps together.
    return left <= 0 || elapsedNanos() >= nanos / 2 ? 0 : claim((int) Math.min(wanted, left));
  }

  private long elapsedNanos() {
    return System.nanoTime() - started;
  }
}
