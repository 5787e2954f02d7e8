package io.github.ferdos.ai.model;

/** A move and its merit in one number, so that sorting the numbers ranks the moves. */
public final class Candidate {
  static final int MOVE_BITS = 11;

  private Candidate() {}

  static int of(int move, int merit) {
    return merit << MOVE_BITS | move;
  }

  /** Returns the move's code. */
  public static int move(int candidate) {
    return candidate & ((1 << MOVE_BITS) - 1);
  }

  /** Returns how promising the move looks. Only differences between moves mean anything. */
  public static int merit(int candidate) {
    return candidate >> MOVE_BITS;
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
