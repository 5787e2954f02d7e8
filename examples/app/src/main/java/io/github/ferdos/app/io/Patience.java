package io.github.ferdos.app.io;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;

/** Waits for work on another thread, which may never end. */
public final class Patience {
  public static final Duration FOREVER = ChronoUnit.FOREVER.getDuration();

  private static final Duration TICK = Duration.ofMillis(10);

  private Patience() {}

  /**
   * Returns a result, unless it takes longer than the limit. The wait is counted in ticks, so that
   * a pause of the whole process is not held against the work.
   *
   * @param eachTick runs before each tick, and may end the wait by throwing
   */
  public static <T> T await(Future<T> result, Duration limit, Runnable eachTick)
      throws ExecutionException, InterruptedException, TimeoutException {
    for (Duration waited = TICK; ; waited = waited.plus(TICK)) {
      eachTick.run();
      try {
        return result.get(TICK.toMillis(), MILLISECONDS);
      } catch (TimeoutException e) {
        if (waited.compareTo(limit) >= 0) {
          throw e;
        }
      }
    }
  }
}
