package io.github.ferdos.ai.model;

import io.github.ferdos.core.Size;

/**
 * How the size of an unblocked board limits the scores of the built-in games.
 *
 * @param canDraw whether the board can be filled with no rectangle; none that contains a 5x5 or a
 *     7x3 board can
 */
record Horizon(int area, boolean canDraw) {
  static Horizon of(Size size) {
    int narrow = Math.min(size.columns(), size.rows());
    int wide = Math.max(size.columns(), size.rows());
    return new Horizon(size.area(), narrow < 3 || (narrow < 5 && wide < 7));
  }

  /** Returns the most that a side can score if it cannot win before this many stones. */
  int noSoonerThan(int stones) {
    return stones <= area ? Score.win(stones) : Score.DRAW;
  }

  /** Returns the least that a side scores if it wins by this many stones or fills the board. */
  private int noLaterThan(int stones) {
    return stones <= area || !canDraw ? Score.win(Math.min(stones, area)) : Score.DRAW;
  }

  /** Returns the least that the side to move scores in misère, given bounds on the safe moves. */
  int raceLow(int stones, int myLeast, int theirMost) {
    return myLeast > theirMost
        ? noLaterThan(stones + 2 * theirMost + 2)
        : -noSoonerThan(stones + 2 * myLeast + 1);
  }

  /** Returns the most that the side to move scores in misère, given bounds on the safe moves. */
  int raceHigh(int stones, int myMost, int theirLeast) {
    return theirLeast >= myMost
        ? -noLaterThan(stones + 2 * myMost + 1)
        : noSoonerThan(stones + 2 * theirLeast + 2);
  }
}
