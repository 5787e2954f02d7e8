package io.github.ferdos.app.gtp;

import com.google.common.primitives.Longs;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.GameClock;
import io.github.ferdos.core.Colour;
import java.math.BigDecimal;
import java.time.Duration;

/**
 * How a budget's time is told to an outside engine. The standard commands take whole seconds, which
 * are rounded down so that an engine that obeys them is never late.
 */
final class TimeCommands {
  static final String NO_LIMIT = "time_settings 0 1 0";
  static final String TIME_LEFT = "time_left";

  private TimeCommands() {}

  /** Less than a second is sent as one, because zero would mean that the game is lost. */
  static String settings(Budget budget) {
    return budget
        .clock()
        .map(clock -> "time_settings " + whole(clock.remaining(), 1) + " 0 0")
        .or(() -> budget.timeLimit().map(time -> "time_settings 0 " + whole(time, 1) + " 1"))
        .orElse(NO_LIMIT);
  }

  /** GTP has no increment, so an engine sees it only as time that comes back. */
  static String timeLeft(Colour colour, GameClock clock) {
    return TIME_LEFT + " " + colour + " " + whole(clock.remaining(), 0) + " 0";
  }

  static String exact(Duration move, Budget budget) {
    return Extensions.TIME
        + " "
        + decimal(move)
        + budget
            .clock()
            .map(clock -> " " + decimal(clock.remaining()) + " " + decimal(clock.increment()))
            .orElse("");
  }

  private static long whole(Duration time, long least) {
    return Longs.constrainToRange(time.toSeconds(), least, Integer.MAX_VALUE);
  }

  private static String decimal(Duration time) {
    BigDecimal fraction = BigDecimal.valueOf(time.toNanosPart() / 1000, 6);
    return fraction.add(BigDecimal.valueOf(time.toSeconds())).stripTrailingZeros().toPlainString();
  }
}
