package io.github.ferdos.ai.knowledge;

import io.github.ferdos.core.engine.Moves;

/**
 * A move and its merit in one number, so that sorting the numbers ranks the moves. The merit, which
 * may be negative, lies above the move's eleven bits. A difference of 64 is a clear preference.
 */
public final class Candidate {
  private Candidate() {}

  /** Returns a candidate. */
  public static int of(int move, int merit) {
    return (merit << Moves.BITS) | move;
  }

  /** Returns the move's code. */
  public static int move(int candidate) {
    return candidate & ((1 << Moves.BITS) - 1);
  }

  /** Returns how promising the move looks. Only differences between moves mean anything. */
  public static int merit(int candidate) {
    return candidate >> Moves.BITS;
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
