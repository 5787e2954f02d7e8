package io.github.ferdos.ai.search;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Random priors. It uses {@link StrictMath}, so that a seed repeats on any machine. */
final class Noise {
  /** However many moves there are, about this many get most of the weight. */
  private static final double CONCENTRATION = 10;

  private Noise() {}

  /** Draws so many shares, which add up to 1, from a symmetric Dirichlet distribution. */
  static double[] dirichlet(int count, SplittableRandom random) {
    double[] shares = new double[count];
    Arrays.setAll(shares, any -> gamma(Math.min(1, CONCENTRATION / count), random));
    double total = Arrays.stream(shares).sum();
    Arrays.setAll(shares, i -> shares[i] / total);
    return shares;
  }

  /** Jöhnk's method, for a shape of at most 1. */
  private static double gamma(double shape, SplittableRandom random) {
    while (true) {
      double x = StrictMath.pow(random.nextDouble(), 1 / shape);
      double y = StrictMath.pow(random.nextDouble(), 1 / (1 - shape));
      if (x + y <= 1 && x + y > 0) {
        return -StrictMath.log(1 - random.nextDouble()) * x / (x + y);
      }
    }
  }
}
