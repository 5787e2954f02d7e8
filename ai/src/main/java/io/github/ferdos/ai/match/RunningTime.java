package io.github.ferdos.ai.match;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.base.Ticker;

/**
 * Wall-clock time without the pauses of the whole process. The {@link Watchdog} reads it at every
 * tick, so a long gap between two readings was a pause. Thread-safe.
 */
final class RunningTime extends Ticker {
  private static final long LONGEST_GAP = MILLISECONDS.toNanos(50);

  private final Ticker wallClock;
  private long lastReading;
  private long nanos;

  RunningTime(Ticker wallClock) {
    this.wallClock = wallClock;
    this.lastReading = wallClock.read();
  }

  @Override
  public synchronized long read() {
    long now = wallClock.read();
    nanos += Math.min(now - lastReading, LONGEST_GAP);
    lastReading = now;
    return nanos;
  }
}
