package io.github.ferdos.ai.search.mcts;

import java.time.Duration;
import java.util.function.Supplier;

/** A growing tree's latest findings. Its own thread updates them, and any thread may read them. */
final class LatestFindings {
  /** Often enough for a display to look alive, and seldom enough to cost the search little. */
  private static final long INTERVAL_NANOS = Duration.ofMillis(100).toNanos();

  /** With fewer steps than this, there is little to show. */
  private static final int FIRST_STEPS = 64;

  private volatile Findings latest = Findings.NONE;
  private long steps;
  private long dueSteps = FIRST_STEPS;
  private long updated = System.nanoTime();

  /** Counts a step, and takes the findings if the steps have doubled or the interval has passed. */
  boolean update(Supplier<Findings> tree) {
    if (++steps < dueSteps && System.nanoTime() - updated < INTERVAL_NANOS) {
      return false;
    }
    latest = tree.get();
    dueSteps = 2 * steps;
    updated = System.nanoTime();
    return true;
  }

  Findings latest() {
    return latest;
  }
}
