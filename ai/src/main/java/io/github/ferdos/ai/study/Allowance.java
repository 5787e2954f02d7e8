package io.github.ferdos.ai.study;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Meter;
import io.github.ferdos.core.Position;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;

/** A budget whose time is for many searches together. Thread-safe. */
final class Allowance {
  private static final Duration USUAL = Duration.ofMinutes(1);

  final long seed;
  final OptionalLong steps;

  private final Budget budget;
  private final Meter meter;
  private final long nanos;
  private final long started = System.nanoTime();

  /** Starts the time, which is a minute if the budget has no limit. */
  Allowance(Position start, Budget given) {
    steps = given.stepLimit();
    budget = given.timeFor(start).isEmpty() && steps.isEmpty() ? given.withTime(USUAL) : given;
    nanos = budget.timeFor(start).map(NANOSECONDS::convert).orElse(Long.MAX_VALUE);
    meter = budget.start(start);
    seed = meter.random().nextLong();
  }

  /** Returns the time left, which is centuries if there is no limit. */
  long nanosLeft() {
    return nanos - (System.nanoTime() - started);
  }

  boolean isStopped() {
    return meter.isStopped();
  }

  /** Returns a signal that comes when this part of the time now left has gone, or all stops. */
  BooleanSupplier part(double share) {
    long leftAtEnd = (long) (nanosLeft() * (1 - share));
    return () -> isStopped() || nanosLeft() < leftAtEnd;
  }

  /** Returns the budget of one search. */
  Budget search(long steps, BooleanSupplier stop) {
    return budget.withoutClock().withSteps(steps).withSeed(seed).withCancellation(stop);
  }
}
