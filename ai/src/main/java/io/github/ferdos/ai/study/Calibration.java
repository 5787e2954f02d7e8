package io.github.ferdos.ai.study;

import com.google.common.math.PairedStatsAccumulator;
import com.google.common.primitives.Doubles;

/**
 * Turns a search's scores into expected results, by a line fitted to the results of real games. A
 * search ranks openings well, but its 0 is not even: in Hex it overrates the side to move, and a
 * score of 0.1 stands for a large lead. With few games, the scores stay much as they are.
 */
final class Calibration {
  /** The search's own 0 weighs as much as so many games. */
  private static final double TRUST_IN_ZERO = 20;

  /** Its own scale weighs as much as games whose scores have this sum of squares about the mean. */
  private static final double TRUST_IN_SCALE = 0.1;

  /** Each game's score, and the amount by which its result was higher. */
  private final PairedStatsAccumulator errors = new PairedStatsAccumulator();

  void add(double score, double result) {
    errors.add(score, result - score);
  }

  long games() {
    return errors.count();
  }

  double expectedResult(double score) {
    long games = games();
    if (games == 0) {
      return score;
    }
    double shift = errors.yStats().mean() * games / (games + TRUST_IN_ZERO);
    double stretch =
        errors.populationCovariance()
            * games
            / ((errors.xStats().populationVariance() * games) + TRUST_IN_SCALE);
    // Noise must not flatten the ranking, or turn it round.
    double fitted = score + shift + (Math.max(0, stretch) * (score - errors.xStats().mean()));
    return Doubles.constrainToRange(fitted, -1, 1);
  }
}
