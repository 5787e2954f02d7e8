package io.github.ferdos.ai.search.solver;

import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Scores;

/** Proved bounds on a {@link Scores}, both inclusive. */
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
        low >= 0 ? Integer.signum(low) : -Scores.LIMIT,
        high <= 0 ? Integer.signum(high) : Scores.LIMIT);
  }

  boolean isOpen(int target) {
    return Answer.of(low, high, target) == Answer.OPEN;
  }

  /** Returns these bounds with an answer on one target taken in. */
  Bounds narrow(int target, Answer answer) {
    return switch (answer) {
      case YES -> new Bounds(Math.max(low, target), high);
      case NO -> new Bounds(low, Math.min(high, target - 1));
      case OPEN -> this;
    };
  }
}
