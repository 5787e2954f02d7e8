package io.github.ferdos.app.gtp;

import static java.time.Duration.ZERO;

import com.google.common.collect.Comparators;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.GameClock;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a controller allows the engine: GTP's Canadian byo-yomi, or the exact times of {@link
 * GtpEngine#TIME_COMMAND}. It runs each colour's clock itself, since a controller need not send the
 * time left. Not thread-safe.
 */
final class TimeControl {
  /** Kept back from a deadline, together with a tenth of the time, for the answer to arrive in. */
  private static final Duration MARGIN = Duration.ofMillis(50);

  /** Time in which to play so many stones; with no stones it is main time, for the whole game. */
  private record Period(Duration time, int stones) {
    Duration eachMove() {
      Duration each = time.dividedBy(stones);
      return Comparators.max(each.dividedBy(2), each.minus(each.dividedBy(10)).minus(MARGIN));
    }
  }

  private final Map<Colour, Period> left = new EnumMap<>(Colour.class);

  /** Null if there is no limit. */
  private @Nullable Period main;

  private @Nullable Period byoYomi;
  private @Nullable Duration exact;
  private @Nullable GameClock exactClock;

  /** A period with no stones means no limit, and no period means main time alone. */
  void set(Duration mainTime, Duration period, int stones) {
    main = !period.isZero() && stones == 0 ? null : new Period(mainTime, 0);
    byoYomi = period.isZero() || stones == 0 ? null : new Period(period, stones);
    setExact(null, null);
    restart();
  }

  void setLeft(Colour colour, Duration time, int stones) {
    left.put(colour, new Period(time, stones));
    setExact(null, null);
  }

  void setExact(@Nullable Duration move, @Nullable GameClock clock) {
    exact = move;
    exactClock = clock;
  }

  /** Sets both clocks back for a new game. */
  void restart() {
    left.clear();
  }

  /** Returns a budget with its time cut to what the controller allows for this move. */
  Budget limit(Budget budget, Position position, Colour colour) {
    Budget clocked = exactClock == null ? budget : budget.withClock(exactClock);
    return allowed(position, colour)
        .map(time -> clocked.withTime(Comparators.min(time, budget.timeLimit().orElse(time))))
        .orElse(clocked);
  }

  private Optional<Duration> allowed(Position position, Colour colour) {
    Period period = current(colour);
    if (exact != null || period == null) {
      return Optional.ofNullable(exact);
    }
    if (period.stones > 0) {
      return Optional.of(period.eachMove());
    }
    // A move that outlasts the main time only begins the byo-yomi.
    Duration least = byoYomi == null ? ZERO : byoYomi.eachMove();
    return Budget.unlimited()
        .withClock(GameClock.of(period.time, ZERO))
        .timeFor(position)
        .map(share -> Comparators.max(share, least));
  }

  /** Takes the time of a move from a colour's clock. */
  void charge(Colour colour, Duration taken) {
    Period period = current(colour);
    if (period == null) {
      return;
    }
    Duration rest = period.time.minus(taken);
    if (byoYomi != null && period.stones == 0 && rest.isNegative()) {
      left.put(colour, byoYomi);
      charge(colour, rest.negated());
    } else if (byoYomi != null && period.stones == 1) {
      left.put(colour, byoYomi);
    } else {
      left.put(colour, new Period(Comparators.max(ZERO, rest), Math.max(0, period.stones - 1)));
    }
  }

  private @Nullable Period current(Colour colour) {
    return left.containsKey(colour) ? left.get(colour) : main;
  }
}
