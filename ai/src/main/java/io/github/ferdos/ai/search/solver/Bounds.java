package io.github.ferdos.ai.search.solver;

import io.github.ferdos.ai.knowledge.Score;
import io.github.ferdos.ai.knowledge.Verdict;

/** Proved bounds on a {@link Score}, both inclusive. */
public record Bounds(int low, int high) {

  /** Returns whether the score is known. */
  public boolean isExact() {
    return low == high;
  }

  /** Returns whether it is known who wins, or that nobody does. */
  public boolean decidesWinner() {
    return Integer.signum(low) == Integer.signum(high);
  }

  /** Returns bounds that say no more than who wins. */
  public Bounds withoutDistance() {
    return new Bounds(
        low >= 0 ? Integer.signum(low) : -Score.LIMIT,
        high <= 0 ? Integer.signum(high) : Score.LIMIT);
  }

  boolean isOpen(int target) {
    return Verdict.of(low, high, target) == Verdict.OPEN;
  }

  /** Returns these bounds with a verdict on one target taken in. */
  Bounds narrow(int target, Verdict verdict) {
    return switch (verdict) {
      case YES -> new Bounds(Math.max(low, target), high);
      case NO -> new Bounds(low, Math.min(high, target - 1));
      case OPEN -> this;
    };
  }
}
