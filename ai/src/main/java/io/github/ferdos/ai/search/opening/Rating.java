package io.github.ferdos.ai.search.opening;

import io.github.ferdos.core.Position;

/**
 * What a search thinks of a position.
 *
 * @param score White's expected result, from -1 to 1
 * @param proved whether the score is the result of perfect play
 * @param steps how many the search took
 */
public record Rating(Position position, double score, boolean proved, long steps) {
  /** Returns this rating with another score. */
  public Rating withScore(double other) {
    return new Rating(position, other, proved, steps);
  }

  /** Returns whether a draw is proved. */
  public boolean isDraw() {
    return proved && score == 0;
  }

  /** Returns whether a side is proved to lose. */
  public boolean isLost() {
    return proved && score != 0;
  }
}
