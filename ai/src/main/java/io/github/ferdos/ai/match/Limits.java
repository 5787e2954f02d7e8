package io.github.ferdos.ai.match;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.math.LongMath;
import io.github.ferdos.ai.Budget;
import java.time.Duration;

/**
 * The milliseconds that a player may take before it forfeits. {@link Match.Builder#forfeitAfter}
 * states the rule.
 */
record Limits(long startOrClose, long firstMove, long move) {
  private static final long START_OR_CLOSE = 10_000;

  static Limits of(Duration move, int threads) {
    long millis = Math.max(1, MILLISECONDS.convert(move));
    return new Limits(Math.max(millis, START_OR_CLOSE * crowding(threads)), millis, millis);
  }

  static Limits of(Budget budget, int threads) {
    long byTime = budget.timeLimit().map(MILLISECONDS::convert).orElse(Long.MAX_VALUE);
    long bySteps = budget.stepLimit().orElse(Long.MAX_VALUE);
    long alone =
        budget.timeLimit().isPresent() ? linear(byTime, 2, 1000) : linear(bySteps, 10, 10_000);
    long move = linear(alone, crowding(threads), 0);
    // A first move may have to load classes and run them uncompiled.
    return new Limits(
        Math.max(move, START_OR_CLOSE * crowding(threads)), linear(move, 1, 2000), move);
  }

  /** Returns how many games share a core. */
  private static long crowding(int threads) {
    return (threads - 1) / Runtime.getRuntime().availableProcessors() + 1L;
  }

  private static long linear(long value, long factor, long more) {
    return LongMath.saturatedAdd(LongMath.saturatedMultiply(value, factor), more);
  }
}
