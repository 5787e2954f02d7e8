package io.github.ferdos.ai;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.collect.Comparators;
import io.github.ferdos.core.Position;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One player's time for the rest of a game, with an increment that is added after each of its moves
 * (a Fischer clock). A {@link Budget} {@linkplain Budget#withClock carries} it to the player.
 * Immutable and thread-safe.
 */
public final class GameClock {
  /** Never spent: a search overshoots a little, and its move takes time to arrive. */
  private static final Duration RESERVE = Duration.ofMillis(50);

  /** Also kept for each move to come, since even a move without a search takes time. */
  private static final Duration RESERVE_FOR_A_MOVE = Duration.ofMillis(1);

  /**
   * Few games fill a large board, so the time is spread over this many moves at first. A game that
   * has lasted more plies may well go on for as many moves.
   */
  private static final int USUAL_MOVES_TO_GO = 20;

  private final Duration remaining;
  private final Duration increment;

  private GameClock(Duration remaining, Duration increment) {
    checkArgument(!remaining.isNegative(), "a clock's time cannot be negative: %s", remaining);
    checkArgument(!increment.isNegative(), "an increment cannot be negative: %s", increment);
    this.remaining = remaining;
    this.increment = increment;
  }

  /**
   * Returns a clock with this much time left.
   *
   * @throws IllegalArgumentException if either time is negative
   */
  public static GameClock of(Duration remaining, Duration increment) {
    return new GameClock(remaining, increment);
  }

  /** Returns the time left. A move that takes longer loses the game. */
  public Duration remaining() {
    return remaining;
  }

  /** Returns the time that is added after each move. */
  public Duration increment() {
    return increment;
  }

  /**
   * Returns the clock after a move that took this long.
   *
   * @throws IllegalArgumentException if that is more than the time {@linkplain #remaining left}
   */
  public GameClock afterMove(Duration taken) {
    checkArgument(taken.compareTo(remaining) <= 0, "%s is more than the %s left", taken, remaining);
    return new GameClock(remaining.minus(taken).plus(increment), increment);
  }

  /** Returns an even share of the time, plus the increment, but at most half of what is left. */
  Duration share(Position position) {
    int mostMoves = Math.max(1, (position.pliesLeft() + 1) / 2);
    Duration reserve = RESERVE.plus(RESERVE_FOR_A_MOVE.multipliedBy(mostMoves));
    Duration usable = Comparators.max(Duration.ZERO, remaining.minus(reserve));
    Duration even =
        usable.dividedBy(Math.min(mostMoves, Math.max(USUAL_MOVES_TO_GO, position.ply())));
    return Comparators.min(even.plus(increment), usable.dividedBy(2));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GameClock that
        && remaining.equals(that.remaining)
        && increment.equals(that.increment);
  }

  @Override
  public int hashCode() {
    return Objects.hash(remaining, increment);
  }

  /** Returns a form such as {@code 10000ms+100ms}, rounded down to milliseconds. */
  @Override
  public String toString() {
    return MILLISECONDS.convert(remaining) + "ms+" + MILLISECONDS.convert(increment) + "ms";
  }
}
