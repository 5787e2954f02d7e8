package io.github.ferdos.core.engine;

import static io.github.ferdos.core.engine.Engine.BLACK;
import static io.github.ferdos.core.engine.Engine.NOBODY;
import static io.github.ferdos.core.engine.Engine.WHITE;

/** What it means to fill a pattern with stones of one colour. */
public enum Goal {
  /** That colour wins. */
  MAKE(NOBODY),
  /** That colour loses. */
  AVOID(NOBODY),
  /** A Maker-Breaker game: White wins by a pattern, and Black by a full board without one. */
  WHITE_MAKES(BLACK),
  /** The same with the colours swapped. No rules have it, but a search learns from it. */
  BLACK_MAKES(WHITE);

  private final int breaker;

  Goal(int breaker) {
    this.breaker = breaker;
  }

  /** Returns whether the game ends when this colour fills a pattern. */
  public boolean counts(int colour) {
    return colour != breaker;
  }

  /** Returns who wins when a colour that {@link #counts} fills a pattern. */
  public int winnerByPattern(int colour) {
    return this == AVOID ? colour ^ 1 : colour;
  }

  /** Returns who wins when the board is full, or nobody for a draw. */
  public int winnerByFullBoard() {
    return breaker;
  }
}
