package io.github.ferdos.ai.match;

import io.github.ferdos.core.Colour;
import io.github.ferdos.core.record.GameRecord;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One player's results in some games. A forfeit and a resignation count as losses. Immutable and
 * thread-safe.
 */
public final class Score {
  // A score is one array of counts, so that two scores add up cell by cell.
  private static final int AS_WHITE = 0;
  private static final int AS_BLACK = 3;
  private static final int FORFEITS = 6;
  private static final int LOSSES_ON_TIME = 7;
  private static final int RESIGNATIONS = 8;
  private static final int DISTINCT = 9;
  private static final int SWAPS = 10;
  private static final int PAIRS = 11;
  private static final int LENGTH = 16;

  // A result is counted in half points.
  static final int LOSS = 0;
  static final int DRAW = 1;
  static final int WIN = 2;

  static final Score NONE = new Score(new long[LENGTH]);

  private final long[] counts;

  private Score(long[] counts) {
    this.counts = counts;
  }

  /**
   * Returns one side's score in one game.
   *
   * @param distinct the change in the count of different games
   * @param swapped whether its player took it by the pie rule
   */
  static Score of(GameRecord game, Colour side, long distinct, boolean swapped) {
    long[] counts = new long[LENGTH];
    counts[index(side, halfPoints(game, side))] = 1;
    counts[DISTINCT] = distinct;
    counts[SWAPS] = swapped ? 1 : 0;
    if (halfPoints(game, side) == LOSS) {
      counts[FORFEITS] = game.forfeitReason().isPresent() ? 1 : 0;
      counts[LOSSES_ON_TIME] = game.isLostOnTime() ? 1 : 0;
      counts[RESIGNATIONS] = game.isResigned() ? 1 : 0;
    }
    return new Score(counts);
  }

  static int halfPoints(GameRecord game, Colour side) {
    return game.winner().map(winner -> winner == side ? WIN : LOSS).orElse(DRAW);
  }

  Score withPair(int halfPoints) {
    long[] more = counts.clone();
    more[PAIRS + halfPoints]++;
    return new Score(more);
  }

  /** Returns the numbers of pairs that gave 0, ½, 1, 1½ and 2 points. */
  long[] pairs() {
    return Arrays.copyOfRange(counts, PAIRS, LENGTH);
  }

  Score plus(Score other) {
    long[] sum = new long[LENGTH];
    Arrays.setAll(sum, i -> counts[i] + other.counts[i]);
    return new Score(sum);
  }

  private static int index(Colour side, int halfPoints) {
    return (side == Colour.WHITE ? AS_WHITE : AS_BLACK) + halfPoints;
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

  /** Returns how many of the {@link #forfeits} were losses on time. */
  public long lossesOnTime() {
    return counts[LOSSES_ON_TIME];
  }

  /** Returns how many of the losses were resignations. */
  public long resignations() {
    return counts[RESIGNATIONS];
  }

  /**
   * Returns how often, under the {@linkplain Match.Builder#swap pie rule}, this player chose the
   * side that had moved first; or for a colour, how often it was chosen so.
   */
  public long swaps() {
    return counts[SWAPS];
  }

  /**
   * Returns how many of the games differ: in their start, their moves, or who had which colour. The
   * count is exact up to 100,000 against one opponent, and an estimate within about 1% beyond.
   */
  public long distinctGames() {
    return counts[DISTINCT];
  }

  /**
   * Returns whether half of the games or more repeat others. A rating or a test takes every pair
   * for new evidence, so it then means little. Varied openings cure that.
   */
  public boolean isMostlyRepeats() {
    return games() > 0 && distinctGames() <= games() / 2;
  }

  /** Returns one point for each win and a half for each draw. */
  public double points() {
    return wins() + draws() / 2.0;
  }

  /** Returns the lead over the opponents met, or nothing until a pair of games is complete. */
  public Optional<Elo> elo() {
    long[] pairs = pairs();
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
