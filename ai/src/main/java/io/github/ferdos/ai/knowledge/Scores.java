package io.github.ferdos.ai.knowledge;

/**
 * A result as a number, for the side to move: positive for a win, and larger the sooner it comes.
 * It goes by the engine's clock at the end, not the plies left, so it is the same from every ply.
 */
public final class Scores {
  public static final int DRAW = 0;

  /** A score that every win reaches. */
  public static final int ANY_WIN = 1;

  /**
   * A score that no win reaches: a round number above a full board's stones plus the most plies.
   */
  public static final int LIMIT = 2000;

  private Scores() {}

  /** Returns the score of a win that ends at this clock. */
  public static int win(int clock) {
    return LIMIT - 1 - clock;
  }

  /** Returns the clock at the end of a won or lost game. */
  public static int end(int score) {
    return LIMIT - 1 - Math.abs(score);
  }

  /** Returns what the opponent must reach to keep the side to move below this target. */
  public static int denial(int target) {
    return 1 - target;
  }
}
