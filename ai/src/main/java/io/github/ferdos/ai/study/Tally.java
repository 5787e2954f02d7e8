package io.github.ferdos.ai.study;

import static java.util.Locale.ROOT;

/**
 * The results of some games, as one side's share of the points: White's in self-play, and the
 * stronger player's in a test of skill. A win is one point and a draw a half. Immutable and
 * thread-safe.
 */
public final class Tally {
  private static final double DEVIATIONS_95 = 1.96;
  private static final double DEVIATIONS_999 = 3.29;

  /** An even game's whole interval lies this near to a half. */
  private static final double NEAR = 0.1;

  private final long steps;
  private final int wins;
  private final int losses;
  private final int draws;
  private final long plies;
  private final int distinct;

  Tally(long steps, int wins, int losses, int draws, long plies, int distinct) {
    this.steps = steps;
    this.wins = wins;
    this.losses = losses;
    this.draws = draws;
    this.plies = plies;
    this.distinct = distinct;
  }

  /** Returns the steps that the side's player had for each move. */
  public long steps() {
    return steps;
  }

  /** Returns the number of games, which is 0 if there was no time for one. */
  public int games() {
    return wins + losses + draws;
  }

  /** Returns the games that the side won. */
  public int wins() {
    return wins;
  }

  /** Returns the games that the side lost. */
  public int losses() {
    return losses;
  }

  /** Returns the games drawn. */
  public int draws() {
    return draws;
  }

  /** Returns the side's share of the points, from 0 to 1; a half if there are no games. */
  public double share() {
    return games() == 0 ? 0.5 : (wins + (draws / 2.0)) / games();
  }

  /** Returns the lower end of the share's 95% interval. */
  public double low() {
    return Math.max(0, Math.min(share(), bound(-DEVIATIONS_95)));
  }

  /** Returns the upper end of the share's 95% interval. */
  public double high() {
    return Math.min(1, Math.max(share(), bound(DEVIATIONS_95)));
  }

  /** Returns the mean length of the games in plies; 0 if there are none. */
  public double meanPlies() {
    return (double) plies / Math.max(1, games());
  }

  /** Returns how many different final boards the games had, up to symmetry. */
  public int distinctGames() {
    return distinct;
  }

  /** Returns whether half of the games or more end as an earlier one did. */
  boolean isMostlyRepeats() {
    return games() > 0 && distinct <= games() / 2;
  }

  double drawRate() {
    return (double) draws / Math.max(1, games());
  }

  boolean isNearEven() {
    return Math.abs(share() - 0.5) < NEAR;
  }

  boolean isEven() {
    return low() >= 0.5 - NEAR && high() <= 0.5 + NEAR;
  }

  /** A tally that is looked at again and again needs stronger evidence than a single look. */
  boolean isBeyondDoubt() {
    return bound(-DEVIATIONS_999) > 0.5 || bound(DEVIATIONS_999) < 0.5;
  }

  /** Agresti and Coull's interval, with draws: some made-up wins and losses keep it honest. */
  private double bound(double deviations) {
    double madeUp = deviations * deviations / 2;
    double count = games() + (2 * madeUp);
    double mean = (wins + madeUp + (draws / 2.0)) / count;
    double variance = ((wins + madeUp + (draws / 4.0)) / count) - (mean * mean);
    return mean + (deviations * Math.sqrt(variance / count));
  }

  /** Returns a form such as {@code 62% (52% to 71%)}, or {@code no games}. */
  @Override
  public String toString() {
    return games() == 0
        ? "no games"
        : "%s (%s to %s)".formatted(percent(share()), percent(low()), percent(high()));
  }

  static String percent(double share) {
    return String.format(ROOT, "%.0f%%", 100 * share);
  }
}
