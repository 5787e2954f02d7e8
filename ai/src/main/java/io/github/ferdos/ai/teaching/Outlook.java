package io.github.ferdos.ai.teaching;

import com.google.common.primitives.Doubles;
import io.github.ferdos.core.Colour;

/**
 * What one side can expect of a position.
 *
 * @param low the worst result that has not been ruled out: a loss, a draw or a win
 * @param high the best such result
 * @param score the expected result, which is kept between the two
 */
public record Outlook(Colour side, int low, int high, double score) {
  /** Keeps the score within the bounds. */
  public Outlook {
    score = Doubles.constrainToRange(score, low, high) + 0.0; // The sum is never a negative zero.
  }

  /** Returns the same outlook, for either side. */
  public Outlook seenBy(Colour viewer) {
    return viewer == side ? this : new Outlook(viewer, -high, -low, -score);
  }

  /** Returns this outlook, given that some move is proved to reach a result. */
  public Outlook atLeast(int result) {
    return new Outlook(side, Math.max(low, result), high, score);
  }

  /** Returns this outlook, given that no move is better than a result. */
  public Outlook atMost(int result) {
    return new Outlook(side, low, Math.min(high, result), score);
  }
}
