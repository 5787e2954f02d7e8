package io.github.ferdos.ai.proof;

import io.github.ferdos.ai.model.Score;
import io.github.ferdos.ai.model.Verdict;

/** Proved bounds on a {@link Score}, both inclusive. */
public record Range(int low, int high) {

  /** Returns whether the score is known. */
  public boolean isExact() {
    return low == high;
  }

  /** Returns whether it is known who wins, or that nobody does. */
  public boolean decidesWinner() {
    return Integer.signum(low) == Integer.signum(high);
  }

  /** Returns bounds that say no more than who wins. */
  public Range withoutDistance() {
    return new Range(
        low >= 0 ? Integer.signum(low) : -Score.LIMIT,
        high <= 0 ? Integer.signum(high) : Score.LIMIT);
  }

  boolean isOpen(int target) {
    return Verdict.of(low, high, target) == Verdict.OPEN;
  }

  /** Returns these bounds with a verdict on one target taken in. */
  Range narrow(int target, Verdict verdict) {
    return switch (verdict) {
      case YES -> new Range(Math.max(low, target), high);
      case NO -> new Range(low, Math.min(high, target - 1));
      case OPEN -> this;
    };
  }
}
