package io.github.ferdos.app.cli;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.github.ferdos.app.io.ExplainedException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;

/** Calls a player on a thread of its own, so that a call which never returns can be given up. */
final class Deadline implements AutoCloseable {
  private static final long TICK_MILLIS = 100;

  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(new ThreadFactoryBuilder().setDaemon(true).build());
  private final String player;

  Deadline(String player) {
    this.player = player;
  }

  /**
   * Returns or throws what the call does, if it ends in time.
   *
   * @param what such as "to move"
   */
  <T> T call(String what, Duration limit, Callable<T> call) {
    Future<T> result = thread.submit(call);
    // Waiting in ticks keeps a pause of the whole process from counting.
    for (long left = limit.toMillis(); left > 0; left -= TICK_MILLIS) {
      try {
        return result.get(TICK_MILLIS, MILLISECONDS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        close();
        throw new ExplainedException("interrupted while waiting for " + player + " " + what, e);
      } catch (ExecutionException e) {
        Throwable cause = e.getCause() == null ? e : e.getCause();
        Throwables.throwIfUnchecked(cause);
        throw new ExplainedException(player + " failed " + what + ": " + cause, cause);
      } catch (TimeoutException stillAtWork) {
        // Wait for another tick.
      }
    }
    close();
    throw new ExplainedException(
        "%s took more than %s ms %s".formatted(player, limit.toMillis(), what));
  }

  /** Returns whether a call was given up, after which there can be no other. */
  boolean hasPassed() {
    return thread.isShutdown();
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }
}
