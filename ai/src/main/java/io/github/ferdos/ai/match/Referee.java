package io.github.ferdos.ai.match;

import com.google.common.base.Ascii;
import com.google.common.base.Throwables;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.IllegalMoveException;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays one game on one thread. If a player keeps that thread too long, the watchdog decides the
 * game and another thread tidies up. The first verdict stands.
 */
final class Referee implements Runnable {
  /** A thread cannot be killed, so this bounds the cores and the memory that a player can waste. */
  private static final int MAX_STUCK_CALLS = 4;

  private static final int MAX_REASON_LENGTH = 300;

  final Fixture fixture;
  private final Arena arena;
  private final Consumer<Referee> onEnd;
  private final CompletableFuture<GameRecord> verdict = new CompletableFuture<>();
  private final AtomicBoolean reported = new AtomicBoolean();

  /** A thread takes a strategy out to use it, so none is closed twice or while it thinks. */
  private final Map<Colour, Strategy> idle = new ConcurrentHashMap<>();

  private final Set<Colour> hasMoved = EnumSet.noneOf(Colour.class);
  private volatile Position position;

  Referee(Fixture fixture, Arena arena, Consumer<Referee> onEnd) {
    this.fixture = fixture;
    this.arena = arena;
    this.onEnd = onEnd;
    this.position = fixture.opening();
  }

  /** Returns the game once it has ended, or throws what the rules threw. */
  GameRecord game() {
    try {
      return verdict.join();
    } catch (CompletionException e) {
      Throwables.throwIfUnchecked(e.getCause() == null ? e : e.getCause());
      throw e;
    }
  }

  @Override
  public void run() {
    try {
      for (Colour side : Colour.values()) {
        if (goesOn()) {
          seat(side);
        }
      }
      while (goesOn()) {
        move(position.toMove());
      }
    } catch (Throwable e) {
      verdict.completeExceptionally(e);
    } finally {
      tidyUp();
    }
  }

  private boolean goesOn() {
    return !verdict.isDone() && !arena.isClosed();
  }

  private void seat(Colour side) {
    String player = fixture.player(side);
    if (arena.watchdog.stuckCalls(player) >= MAX_STUCK_CALLS) {
      forfeit(side, "is still running in " + MAX_STUCK_CALLS + " earlier games");
      return;
    }
    Strategy strategy =
        call(side, "to start", arena.limits.startOrClose(), () -> arena.newStrategy(player));
    if (strategy != null) {
      idle.put(side, strategy);
    }
  }

  private void move(Colour side) {
    Strategy strategy = idle.remove(side);
    if (strategy == null) {
      return; // The match was stopped, and another thread has tidied up.
    }
    Budget budget = arena.budget.withSeed(Schedule.derive(fixture.seed(), position.ply()));
    long limit = hasMoved.add(side) ? arena.limits.firstMove() : arena.limits.move();
    Move move = call(side, "to move", limit, () -> strategy.choose(position, budget));
    idle.put(side, strategy);
    if (move == null) {
      forfeit(side, "returned null for a move");
    } else if (goesOn()) {
      play(side, move);
    }
  }

  private void play(Colour side, Move move) {
    try {
      position = position.play(move);
      if (position.isOver()) {
        verdict.complete(fixture.record(position));
      }
    } catch (IllegalMoveException e) {
      forfeit(side, "played an illegal move: " + e.getMessage());
    }
  }

  /** Runs a player's code against the clock. If it throws, that is a forfeit and gives null. */
  private <T> @Nullable T call(Colour side, String what, long millis, Supplier<@Nullable T> code) {
    Runnable alarm =
        () -> {
          forfeit(side, "took more than " + millis + " ms " + what);
          Arena.newThread(this::tidyUp).start();
        };
    Watchdog.Watch watch = arena.watchdog.watch(fixture.player(side), millis, alarm);
    try {
      return code.get();
    } catch (Throwable e) {
      forfeit(side, "failed " + what + ": " + describe(e));
      return null;
    } finally {
      watch.stop();
    }
  }

  private static String describe(Throwable thrown) {
    try {
      return Ascii.truncate(thrown.toString(), MAX_REASON_LENGTH, "...");
    } catch (RuntimeException | StackOverflowError e) {
      return thrown.getClass().getName();
    }
  }

  private void forfeit(Colour side, String reason) {
    if (!verdict.isDone()) {
      verdict.complete(fixture.record(position).withForfeit(side, reason));
    }
  }

  /** Closes the players, whose faults no longer count, and then reports the game. */
  private void tidyUp() {
    for (Colour side : Colour.values()) {
      Strategy strategy = idle.remove(side);
      if (strategy != null) {
        call(side, "to close", arena.limits.startOrClose(), () -> close(strategy));
      }
    }
    if (!reported.getAndSet(true)) {
      onEnd.accept(this);
    }
  }

  private static Strategy close(Strategy strategy) {
    strategy.close();
    return strategy;
  }
}
