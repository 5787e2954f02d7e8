package io.github.ferdos.ai.match;

import java.util.Arrays;
import java.util.Locale;

/**
 * A difference in strength on the logistic Elo scale, with its 95% interval. It is estimated from
 * pairs of games, one with each colour, so the first move's advantage does not count as noise. A
 * share of none or all of the points is an infinite difference. Immutable and thread-safe.
 */
public final class Elo {
  private static final int PAIR_SCORES = 5;
  private static final double RISK = 0.05;
  private static final double DEVIATIONS = 1.959963984540054;

  private final double difference;
  private final double low;
  private final double high;

  private Elo(double share, double lowShare, double highShare) {
    difference = fromShare(share);
    low = fromShare(lowShare);
    high = fromShare(highShare);
  }

  /** Takes the numbers of pairs, not all zero, in which a player scored 0, ½, 1, 1½ and 2. */
  static Elo ofPairs(long... counts) {
    double pairs = Arrays.stream(counts).asDoubleStream().sum();
    double share = 0;
    for (int i = 0; i < PAIR_SCORES; i++) {
      share += counts[i] / pairs * i / 4;
    }
    double variance = 0;
    for (int i = 0; i < PAIR_SCORES; i++) {
      variance += counts[i] / pairs * Math.pow(i / 4.0 - share, 2);
    }
    double margin = DEVIATIONS * Math.sqrt(variance / pairs);
    // Pairs that are all alike show no spread, yet a result not seen may have a chance up to this.
    double unseen = 1 - Math.pow(RISK, 1 / pairs);
    return new Elo(
        share,
        share - Math.max(margin, unseen * share),
        share + Math.max(margin, unseen * (1 - share)));
  }

  /** Returns the share of the points that a lead of this many Elo is expected to take. */
  static double toShare(double elo) {
    return 1 / (1 + StrictMath.pow(10, -elo / 400));
  }

  private static double fromShare(double share) {
    double clamped = Math.max(0, Math.min(1, share));
    return 400 * Math.log10(clamped / (1 - clamped));
  }

  /** Returns the estimate, which is positive for the stronger side and may be infinite. */
  public double difference() {
    return difference;
  }

  /** Returns the interval's lower end, which may be negative infinity. */
  public double low() {
    return low;
  }

  /** Returns the interval's upper end, which may be positive infinity. */
  public double high() {
    return high;
  }

  /** Returns a form such as {@code +4.4 (+0.5 to +8.3)} or {@code +inf (+483.8 to +inf)}. */
  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%+.1f (%+.1f to %+.1f)", difference, low, high)
        .replace("Infinity", "inf");
  }
}
