package io.github.ferdos.ai.knowledge;

/**
 * A result as a number, for the side to move: positive for a win, and larger the sooner it comes.
 * It counts the stones on the final board, not the plies left, so it is the same from every ply.
 */
public final class Scores {
  public static final int DRAW = 0;

  /** A score that every win reaches. */
  public static final int ANY_WIN = 1;

  /** A score that no win reaches: a round number above the most stones that a board holds. */
  public static final int LIMIT = 1000;

  private Scores() {}

  /** Returns the score of a win that leaves this many stones on the board. */
  public static int win(int stones) {
    return LIMIT - 1 - stones;
  }

  /** Returns the number of stones on the board at the end of a won or lost game. */
  public static int end(int score) {
    return LIMIT - 1 - Math.abs(score);
  }

  /** Returns what the opponent must reach to keep the side to move below this target. */
  public static int denial(int target) {
    return 1 - target;
  }
}
