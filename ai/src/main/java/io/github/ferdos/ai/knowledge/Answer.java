package io.github.ferdos.ai.knowledge;

/** Whether the side to move can reach a score. */
public enum Answer {
  YES,
  NO,
  OPEN;

  /** Returns the answer for a score that is known to lie between these bounds. */
  public static Answer of(int low, int high, int target) {
    return low >= target ? YES : high < target ? NO : OPEN;
  }

  /** Returns the answer for a score that is known. */
  public static Answer exactly(int score, int target) {
    return score >= target ? YES : NO;
  }

  /** Returns the other side's answer on {@linkplain Scores#denial denying} the score. */
  public Answer flip() {
    return this == YES ? NO : this == NO ? YES : OPEN;
  }
}
