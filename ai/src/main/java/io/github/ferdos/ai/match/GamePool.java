package io.github.ferdos.ai.match;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.util.concurrent.Uninterruptibles;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategy;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;

/** What the games of one run share: players, limits and threads. Thread-safe. */
final class Arena implements AutoCloseable {
  final Watchdog watchdog = new Watchdog(Arena::newThread);
  final Budget budget;
  final Limits limits;

  private final Map<String, Supplier<? extends Strategy>> players;

  /** Not a fixed pool: a player that never returns takes its thread with it. */
  private final ExecutorService pool = Executors.newCachedThreadPool(Arena::newThread);

  Arena(Map<String, Supplier<? extends Strategy>> players, Budget budget, Limits limits) {
    this.players = players;
    this.budget = budget.withCancellation(pool::isShutdown);
    this.limits = limits;
  }

  /** Returns a daemon, so that a player that never returns cannot keep the JVM alive. */
  static Thread newThread(Runnable task) {
    Thread thread = new Thread(task, "ferdos-match");
    thread.setDaemon(true);
    return thread;
  }

  Strategy newStrategy(String player) {
    return requireNonNull(requireNonNull(players.get(player)).get(), "no strategy was created");
  }

  void start(Runnable game) {
    pool.execute(game);
  }

  boolean isClosed() {
    return pool.isShutdown();
  }

  /** Stops any games under way, and gives them a moment to close their players. */
  @Override
  public void close() {
    pool.shutdownNow();
    boolean unused = Uninterruptibles.awaitTerminationUninterruptibly(pool, 1, SECONDS);
    watchdog.close();
  }
}
