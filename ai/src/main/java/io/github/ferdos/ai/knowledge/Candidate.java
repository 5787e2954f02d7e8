package io.github.ferdos.ai.knowledge;

import com.google.common.primitives.Ints;
import io.github.ferdos.core.engine.Moves;

/**
 * A move and its priority in one number, so that sorting the numbers ranks the moves. The priority,
 * which may be negative, lies above the move's eleven bits. A difference of 64 is a clear
 * preference.
 */
public final class Candidate {
  /** Priorities lie within this of zero. */
  public static final int MAX_PRIORITY = Short.MAX_VALUE;

  private Candidate() {}

  /** Returns a candidate. */
  public static int of(int move, int priority) {
    return (priority << Moves.BITS) | move;
  }

  /** Returns the move's code. */
  public static int move(int candidate) {
    return candidate & ((1 << Moves.BITS) - 1);
  }

  /** Returns how promising the move looks. Only differences between moves mean anything. */
  public static int priority(int candidate) {
    return candidate >> Moves.BITS;
  }

  /** Returns a candidate with more priority, or less, as far as there is room. */
  public static int plus(int candidate, int priority) {
    int sum = Ints.constrainToRange(priority(candidate) + priority, -MAX_PRIORITY, MAX_PRIORITY);
    return of(move(candidate), sum);
  }

  /**
   * Turns so many moves into candidates, given weights of which only the ratios mean anything.
   *
   * @param halfAsGood how far behind in priority a move of half the best weight is
   */
  public static int weigh(int[] moves, int[] weights, int count, int halfAsGood) {
    int most = 0;
    for (int i = 0; i < count; i++) {
      most = Math.max(most, weights[i]);
    }
    for (int i = 0; i < count; i++) {
      float behind = (most - weights[i]) / (weights[i] + 1f) * halfAsGood;
      moves[i] = of(moves[i], -(int) Math.min(behind, MAX_PRIORITY));
    }
    return count;
  }

  /** Puts a candidate in a list, in place of any with the same move, and returns the new count. */
  public static int put(int candidate, int[] candidates, int count) {
    int at = 0;
    while (at < count && move(candidates[at]) != move(candidate)) {
      at++;
    }
    candidates[at] = candidate;
    return Math.max(count, at + 1);
  }

  /** Swaps the best candidate in a range to its front, and returns its move. */
  public static int bringBest(int[] candidates, int from, int to) {
    int best = candidates[from];
    for (int i = from + 1; i < to; i++) {
      int other = candidates[i];
      candidates[i] = Math.min(best, other);
      best = Math.max(best, other);
    }
    candidates[from] = best;
    return move(best);
  }
}
