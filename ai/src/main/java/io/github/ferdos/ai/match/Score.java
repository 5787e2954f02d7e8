package io.github.ferdos.ai.match;

import io.github.ferdos.core.Colour;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One player's results in some games. A forfeit counts as a loss. Immutable and thread-safe. */
public final class Score {
  // A score is one array of counts, so that two scores add up cell by cell.
  private static final int AS_WHITE = 0;
  private static final int AS_BLACK = 3;
  private static final int FORFEITS = 6;
  private static final int PAIRS = 7;
  private static final int LENGTH = 12;

  // A result is counted in half points.
  static final int LOSS = 0;
  static final int DRAW = 1;
  static final int WIN = 2;

  static final Score NONE = new Score(new long[LENGTH]);

  private final long[] counts;

  private Score(long[] counts) {
    this.counts = counts;
  }

  Score withGame(Colour side, int halfPoints, boolean forfeited) {
    Score score = withOneMore(index(side, halfPoints));
    return forfeited && halfPoints == LOSS ? score.withOneMore(FORFEITS) : score;
  }

  Score withPair(int halfPoints) {
    return withOneMore(PAIRS + halfPoints);
  }

  Score plus(Score other) {
    long[] sum = new long[LENGTH];
    Arrays.setAll(sum, i -> counts[i] + other.counts[i]);
    return new Score(sum);
  }

  private Score withOneMore(int index) {
    long[] more = counts.clone();
    more[index]++;
    return new Score(more);
  }

  private static int index(Colour side, int halfPoints) {
    return switch (side) {
      case WHITE -> AS_WHITE + halfPoints;
      case BLACK -> AS_BLACK + halfPoints;
    };
  }

  /** Returns the number of games. */
  public long games() {
    return wins() + losses() + draws();
  }

  /** Returns the games won. */
  public long wins() {
    return wins(Colour.WHITE) + wins(Colour.BLACK);
  }

  /** Returns the games won on one side. */
  public long wins(Colour side) {
    return counts[index(side, WIN)];
  }

  /** Returns the games lost. */
  public long losses() {
    return losses(Colour.WHITE) + losses(Colour.BLACK);
  }

  /** Returns the games lost on one side. */
  public long losses(Colour side) {
    return counts[index(side, LOSS)];
  }

  /** Returns the games drawn. */
  public long draws() {
    return draws(Colour.WHITE) + draws(Colour.BLACK);
  }

  /** Returns the games drawn on one side. */
  public long draws(Colour side) {
    return counts[index(side, DRAW)];
  }

  /** Returns how many of the losses were forfeits. */
  public long forfeits() {
    return counts[FORFEITS];
  }

  /** Returns one point for each win and a half for each draw. */
  public double points() {
    return wins() + draws() / 2.0;
  }

  /** Returns the lead over the opponents met, or nothing until a pair of games is complete. */
  public Optional<Elo> elo() {
    long[] pairs = Arrays.copyOfRange(counts, PAIRS, LENGTH);
    return Arrays.stream(pairs).sum() == 0 ? Optional.empty() : Optional.of(Elo.ofPairs(pairs));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Score that && Arrays.equals(counts, that.counts);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(counts);
  }

  /** Returns a form such as {@code +61 -37 =2}: wins, losses and draws. */
  @Override
  public String toString() {
    return "+" + wins() + " -" + losses() + " =" + draws();
  }
}
