package io.github.ferdos.ai.match;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.primitives.Doubles;
import io.github.ferdos.core.internal.Text;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A sequential probability ratio test between two hypotheses about a player's lead, in logistic
 * Elo. Unlike an interval, it may be looked at after every pair of games: if the lead is the one,
 * the other is accepted in at most about 5% of matches.
 *
 * <p>It is the generalised test on the five scores of a pair, as in Fishtest and fastchess. Pairs
 * must be independent, which {@linkplain Score#isMostlyRepeats repeats} are not. Immutable and
 * thread-safe.
 */
public final class Sprt {
  private static final double ERROR_RATE = 0.05;

  /** Wald's bound for equal error rates. */
  private static final double BOUND = Math.log((1 - ERROR_RATE) / ERROR_RATE);

  /** A lead of this much takes all but one point in 100,000. */
  private static final int MAX_ELO = 2000;

  /** Stands in for a count of zero, so that a distribution with any mean fits the counts. */
  private static final double UNSEEN = 1e-3;

  /** Enough halvings to reach the precision of a double. */
  private static final int BISECTIONS = 64;

  private final double elo0;
  private final double elo1;

  private Sprt(double elo0, double elo1) {
    this.elo0 = elo0;
    this.elo1 = elo1;
  }

  /**
   * Returns the test of a lead of {@code elo0} against a larger one of {@code elo1}.
   *
   * @throws IllegalArgumentException unless {@code -2000 <= elo0 < elo1 <= 2000}
   */
  public static Sprt of(double elo0, double elo1) {
    checkArgument(
        -MAX_ELO <= elo0 && elo0 < elo1 && elo1 <= MAX_ELO,
        "a test needs two Elo differences from -%s to %s, the smaller first, not %s and %s",
        MAX_ELO,
        MAX_ELO,
        elo0,
        elo1);
    return new Sprt(elo0, elo1);
  }

  /**
   * Reads the form that {@link #toString} writes.
   *
   * @throws IllegalArgumentException unless it is two numbers that {@link #of} takes
   */
  public static Sprt parse(String text) {
    List<Double> leads =
        Splitter.on(',')
            .trimResults()
            .splitToStream(text)
            .map(word -> Objects.requireNonNullElse(Doubles.tryParse(word), Double.NaN))
            .toList();
    checkArgument(
        leads.size() == 2 && !leads.contains(Double.NaN),
        "%s is not two Elo differences, such as 0,10",
        Text.quote(text));
    return of(leads.get(0), leads.get(1));
  }

  /** Returns the smaller lead. */
  public double elo0() {
    return elo0;
  }

  /** Returns the larger lead. */
  public double elo1() {
    return elo1;
  }

  /** Returns what this test makes of a player's complete pairs of games. */
  Verdict verdict(Score score) {
    long[] pairs = score.pairs();
    if (Arrays.stream(pairs).sum() == 0) {
      return new Verdict(this, 0);
    }
    double[] counts = Arrays.stream(pairs).mapToDouble(n -> n == 0 ? UNSEEN : n).toArray();
    return new Verdict(
        this, logLikelihood(counts, Elo.toShare(elo1)) - logLikelihood(counts, Elo.toShare(elo0)));
  }

  /**
   * Returns, up to a term that no mean changes, the log-likelihood of the counts under the
   * likeliest distribution with this mean. Lagrange's method gives that distribution: a score that
   * lies d above the mean has its observed frequency divided by 1 + t·d, where t makes the
   * deviations cancel. Their sum falls as t grows, so bisection finds t, within the range that
   * keeps every chance positive.
   */
  private static double logLikelihood(double[] counts, double mean) {
    double low = -1 / (1 - mean);
    double high = 1 / mean;
    for (int step = 0; step < BISECTIONS; step++) {
      double t = (low + high) / 2;
      double deviations = 0;
      for (int i = 0; i < counts.length; i++) {
        double d = (i / 4.0) - mean;
        deviations += counts[i] * d / (1 + (t * d));
      }
      if (deviations > 0) {
        low = t;
      } else {
        high = t;
      }
    }
    double sum = 0;
    for (int i = 0; i < counts.length; i++) {
      sum -= counts[i] * StrictMath.log1p(low * ((i / 4.0) - mean));
    }
    return sum;
  }

  private static String plain(double elo) {
    return BigDecimal.valueOf(elo).stripTrailingZeros().toPlainString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Sprt that
        && Double.compare(elo0, that.elo0) == 0
        && Double.compare(elo1, that.elo1) == 0;
  }

  @Override
  public int hashCode() {
    return Objects.hash(elo0, elo1);
  }

  /** Returns a form such as {@code 0,10}. */
  @Override
  public String toString() {
    return plain(elo0) + "," + plain(elo1);
  }

  /** Where a test stands: passed, failed, or in need of more games. Immutable and thread-safe. */
  public static final class Verdict {
    private final Sprt test;
    private final double llr;

    private Verdict(Sprt test, double llr) {
      this.test = test;
      this.llr = llr;
    }

    /** Returns the test. */
    public Sprt test() {
      return test;
    }

    /** Returns the log-likelihood ratio. The test passes at 2.94, and fails at -2.94. */
    public double llr() {
      return llr;
    }

    /** Returns whether the larger lead, {@link Sprt#elo1}, is accepted. */
    public boolean isPassed() {
      return llr >= BOUND;
    }

    /** Returns whether the smaller lead, {@link Sprt#elo0}, is accepted. */
    public boolean isFailed() {
      return llr <= -BOUND;
    }

    /** Returns whether the test has passed or failed, and needs no more games. */
    public boolean isDecided() {
      return isPassed() || isFailed();
    }

    /** Returns text such as {@code SPRT 0,10: LLR 2.97 (-2.94 to 2.94), 10 Elo accepted}. */
    @Override
    public String toString() {
      return String.format(
          Locale.ROOT,
          "SPRT %s: LLR %.2f (%.2f to %.2f), %s",
          test,
          llr,
          -BOUND,
          BOUND,
          isDecided() ? plain(isPassed() ? test.elo1 : test.elo0) + " Elo accepted" : "undecided");
    }
  }
}
