package io.github.ferdos.core.engine;

import static io.github.ferdos.core.engine.Engine.NOBODY;

/** What it means to fill a pattern with stones of one colour. */
public enum Goal {
  /** That colour wins. */
  MAKE,
  /** That colour loses. */
  AVOID;

  /** Returns who wins when this colour fills a pattern, or nobody if play goes on. */
  public int winnerByPattern(int colour) {
    return this == AVOID ? colour ^ 1 : colour;
  }

  /** Returns who wins when the board is full, or nobody for a draw. */
  public int winnerByFullBoard() {
    return NOBODY;
  }
}
