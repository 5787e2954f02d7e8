package io.github.ferdos.ai.match;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.base.Throwables;
import com.google.common.math.LongMath;
import com.google.common.util.concurrent.Uninterruptibles;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.match.Schedule.ScheduledGame;
import io.github.ferdos.core.record.GameRecord;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The threads on which one run plays its games, and what those games share. If any of the threads
 * dies, the run stops and its caller gets the cause. Thread-safe.
 */
final class GamePool {
  private static final long POLL_MILLIS = 20;

  /** A player that has filled the heap gets this long to fail too, and so to free it. */
  private static final int MAX_POLLS_WITHOUT_MEMORY = 5;

  final Watchdog watchdog = new Watchdog();
  final Budget budget;
  final Limits limits;

  private final Map<String, Supplier<? extends Strategy>> players;
  private final BlockingQueue<PlayedGame> ended = new LinkedBlockingQueue<>();

  /** Not a fixed pool: a player that never returns takes its thread with it. */
  private final ExecutorService threads = Executors.newCachedThreadPool(this::newThread);

  // Plain fields, because setting one needs no memory, and a thread may die for want of it.
  private volatile boolean stopped;
  private volatile @Nullable Throwable failure;

  GamePool(Map<String, Supplier<? extends Strategy>> players, Budget budget, Limits limits) {
    this.players = players;
    this.budget = budget.withCancellation(() -> stopped);
    this.limits = limits;
    threads.execute(
        () -> {
          while (!stopped) {
            watchdog.tick();
          }
        });
  }

  /** Returns a daemon, so that a player that never returns cannot keep the JVM alive. */
  Thread newThread(Runnable task) {
    Thread thread = new Thread(task, "ferdos-match");
    thread.setDaemon(true);
    thread.setUncaughtExceptionHandler((dead, cause) -> fail(cause));
    return thread;
  }

  Strategy newStrategy(String player) {
    return requireNonNull(requireNonNull(players.get(player)).get(), "no strategy was created");
  }

  void start(ScheduledGame game) {
    threads.execute(new Referee(game, this));
  }

  /** Returns whether the run has been cancelled, has failed or is over. */
  boolean isStopped() {
    return budget.isCancelled();
  }

  void report(PlayedGame game) {
    ended.add(game);
  }

  /**
   * Waits for a game to end, and returns null if the budget is cancelled first. A thread's failure
   * is thrown once the games that ended before it have been taken.
   */
  @Nullable PlayedGame take() throws InterruptedException {
    for (int starved = 0; !isStopped(); ) {
      try {
        PlayedGame game = ended.poll(POLL_MILLIS, MILLISECONDS);
        if (game != null) {
          return game;
        }
        starved = 0;
      } catch (OutOfMemoryError e) {
        if (++starved > MAX_POLLS_WITHOUT_MEMORY) {
          throw e;
        }
        Thread.sleep(POLL_MILLIS * starved);
      }
    }
    PlayedGame game = ended.poll();
    Throwable cause = failure;
    if (game == null && cause != null) {
      Throwables.throwIfUnchecked(cause);
      throw new IllegalStateException(cause);
    }
    return game;
  }

  /** Abandons any games under way, and gives them a moment to close their players. */
  void stop() {
    stopped = true;
    threads.shutdownNow();
    boolean unused = Uninterruptibles.awaitTerminationUninterruptibly(threads, 1, SECONDS);
    watchdog.expireAll();
  }

  private void fail(Throwable cause) {
    if (!stopped) {
      failure = cause;
      stopped = true;
    }
  }

  /**
   * A game of a match that has ended.
   *
   * @param stored whether an earlier run played it
   */
  record PlayedGame(ScheduledGame scheduled, GameRecord record, boolean stored) {}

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
}
