package io.github.ferdos.ai.match;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.base.Ascii;
import com.google.common.base.Stopwatch;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.GameClock;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.IllegalMoveException;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.time.Duration;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Plays one game on one thread. If a player keeps that thread too long, the watchdog decides the
 * game and another thread tidies up. The first verdict stands. A game gets none once the run has
 * stopped, because its players may have been cut short.
 */
final class Referee implements Runnable {
  /** A thread cannot be killed, so this bounds the cores and the memory that a player can waste. */
  private static final int MAX_STUCK_CALLS = 4;

  private static final int MAX_REASON_LENGTH = 300;

  private final ScheduledGame game;
  private final GamePool pool;
  private final AtomicReference<@Nullable GameRecord> verdict = new AtomicReference<>();
  private final AtomicBoolean reported = new AtomicBoolean();

  /** A thread takes a strategy out to use it, so none is closed twice or while it thinks. */
  private final Map<Colour, Strategy> idle = new ConcurrentHashMap<>();

  private final Set<Colour> hasMoved = EnumSet.noneOf(Colour.class);
  private final Map<Colour, GameClock> clocks = new EnumMap<>(Colour.class);
  private volatile Position position;

  Referee(ScheduledGame game, GamePool pool) {
    this.game = game;
    this.pool = pool;
    this.position = game.opening();
  }

  @Override
  public void run() {
    try {
      for (Colour side : Colour.values()) {
        if (goesOn()) {
          startPlayer(side);
        }
      }
      while (goesOn()) {
        takeTurn(position.toMove());
      }
    } finally {
      tidyUp();
    }
  }

  private boolean goesOn() {
    return verdict.get() == null && !pool.isStopped();
  }

  private void startPlayer(Colour side) {
    String player = game.player(side);
    if (pool.watchdog.stuckCalls(player) >= MAX_STUCK_CALLS) {
      forfeit(side, "is still running in " + MAX_STUCK_CALLS + " earlier games");
      return;
    }
    pool.budget.clock().ifPresent(clock -> clocks.put(side, clock));
    Strategy strategy =
        call(side, "to start", pool.limits.startOrClose(), () -> pool.newStrategy(player));
    if (strategy != null) {
      idle.put(side, strategy);
    }
  }

  private void takeTurn(Colour side) {
    Strategy strategy = idle.remove(side);
    if (strategy == null) {
      return; // The match was stopped, and another thread has tidied up.
    }
    GameClock clock = clocks.get(side);
    Budget budget = budgetWith(clock);
    long limit = hasMoved.add(side) ? pool.limits.firstMove() : pool.limits.move();
    Supplier<Optional<Move>> choose =
        () -> requireNonNull(strategy.chooseOrResign(position, budget), "it returned null");
    long onClock = clock == null ? Long.MAX_VALUE : MILLISECONDS.convert(clock.remaining());
    Stopwatch stopwatch = Stopwatch.createStarted(pool.watchdog.runningTime);
    Optional<Move> move =
        onClock < limit
            ? call(side, "to move", onClock, () -> loseOnTime(side), choose)
            : call(side, "to move", limit, choose);
    idle.put(side, strategy);
    if (clock != null) {
      charge(side, clock, stopwatch.elapsed());
    }
    if (move != null && goesOn()) {
      move.ifPresentOrElse(
          chosen -> play(side, chosen), () -> decide(record -> record.withResignation(side)));
    }
  }

  /** Under a clock the time limit is set too, for a player that reads only that. */
  private Budget budgetWith(@Nullable GameClock clock) {
    Budget budget = pool.budget.withSeed(Schedule.derive(game.seed(), position.ply()));
    if (clock == null) {
      return budget;
    }
    Budget clocked = budget.withClock(clock);
    return clocked.withTime(clocked.timeFor(position).orElseThrow());
  }

  private void charge(Colour side, GameClock clock, Duration taken) {
    if (taken.compareTo(clock.remaining()) > 0) {
      loseOnTime(side);
    } else {
      clocks.put(side, clock.afterMove(taken));
    }
  }

  private void play(Colour side, Move move) {
    try {
      position = position.play(move);
      if (position.isOver()) {
        decide(record -> record);
      }
    } catch (IllegalMoveException e) {
      forfeit(side, "played an illegal move: " + e.getMessage());
    }
  }

  /** Runs a player's code, which forfeits the game if it is too slow. */
  private <T> @Nullable T call(Colour side, String what, long millis, Supplier<T> code) {
    return call(
        side, what, millis, () -> forfeit(side, "took more than " + millis + " ms " + what), code);
  }

  /** Runs a player's code under the watchdog. If it throws, that is a forfeit and gives null. */
  private <T> @Nullable T call(
      Colour side, String what, long millis, Runnable whenLate, Supplier<T> code) {
    Runnable alarm =
        () -> {
          whenLate.run();
          pool.newThread(this::tidyUp).start();
        };
    Watchdog.Watch watch = pool.watchdog.watch(game.player(side), millis, alarm);
    try {
      return code.get();
    } catch (Throwable e) {
      if (e instanceof OutOfMemoryError error && isHeapStillFull()) {
        throw error; // Whoever moved next would be blamed too, so the match cannot go on.
      }
      forfeit(side, "failed " + what + ": " + describe(e));
      return null;
    } finally {
      watch.stop();
    }
  }

  /** Returns whether most of the heap is in use, now that a failed call has let go of its part. */
  private static boolean isHeapStillFull() {
    Runtime runtime = Runtime.getRuntime();
    runtime.gc();
    return runtime.totalMemory() - runtime.freeMemory() > runtime.maxMemory() / 2;
  }

  private static String describe(Throwable thrown) {
    try {
      return Ascii.truncate(thrown.toString(), MAX_REASON_LENGTH, "...");
    } catch (RuntimeException | StackOverflowError e) {
      return thrown.getClass().getName();
    }
  }

  private void forfeit(Colour side, String reason) {
    decide(record -> record.withForfeit(side, reason));
  }

  private void loseOnTime(Colour side) {
    decide(record -> record.withLossOnTime(side));
  }

  private void decide(UnaryOperator<GameRecord> ending) {
    if (goesOn()) {
      verdict.compareAndSet(null, ending.apply(game.record(position)));
    }
  }

  /** Closes the players, whose faults no longer count, and then reports the game. */
  private void tidyUp() {
    for (Colour side : Colour.values()) {
      Strategy strategy = idle.remove(side);
      if (strategy != null) {
        call(side, "to close", pool.limits.startOrClose(), () -> close(strategy));
      }
    }
    GameRecord record = verdict.get();
    if (record != null && !reported.getAndSet(true)) {
      pool.report(new PlayedGame(game, record, false));
    }
  }

  private static Strategy close(Strategy strategy) {
    strategy.close();
    return strategy;
  }
}
