package io.github.ferdos.ai.knowledge;

/** Whether the side to move can reach a score. */
public enum Verdict {
  YES,
  NO,
  OPEN;

  /** Returns the verdict for a score that is known to lie between these bounds. */
  public static Verdict of(int low, int high, int target) {
    return low >= target ? YES : high < target ? NO : OPEN;
  }

  /** Returns the verdict for a score that is known. */
  public static Verdict exactly(int score, int target) {
    return score >= target ? YES : NO;
  }

  /** Returns the other side's verdict on {@linkplain Score#denial denying} the score. */
  public Verdict flip() {
    return this == YES ? NO : this == NO ? YES : OPEN;
  }
}
