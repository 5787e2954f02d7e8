package io.github.ferdos.ai.match;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.base.Ascii;
import com.google.common.base.Stopwatch;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.GameClock;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.match.GamePool.PlayedGame;
import io.github.ferdos.ai.match.Schedule.ScheduledGame;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.IllegalMoveException;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.Note;
import java.time.Duration;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Plays one game on one thread. If a player keeps that thread too long, the watchdog decides the
 * game and another thread tidies up. The first verdict stands. A game gets none once the run has
 * stopped, because its players may have been cut short.
 *
 * <p>A player's <em>seat</em> is the colour that the schedule gave it. That is also its side,
 * unless the pie rule's chooser has swapped.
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
  private volatile boolean swapped;

  /** Where the pie rule's choice was made, once it has been. */
  private volatile @Nullable Position chosenAt;

  Referee(ScheduledGame game, GamePool pool) {
    this.game = game;
    this.pool = pool;
    this.position = game.opening();
  }

  @Override
  public void run() {
    try {
      for (Colour seat : Colour.values()) {
        if (goesOn()) {
          startPlayer(seat);
        }
      }
      if (game.swapPlies() > 0) {
        playPieRule(position.toMove());
      }
      while (goesOn()) {
        takeTurn(otherIfSwapped(position.toMove()));
      }
    } finally {
      tidyUp();
    }
  }

  private boolean goesOn() {
    return verdict.get() == null && !pool.isStopped();
  }

  private void startPlayer(Colour seat) {
    String player = game.player(seat);
    if (pool.watchdog.stuckCalls(player) >= MAX_STUCK_CALLS) {
      forfeit(seat, "is still running in " + MAX_STUCK_CALLS + " earlier games");
      return;
    }
    pool.budget.clock().ifPresent(clock -> clocks.put(seat, clock));
    Strategy strategy =
        call(seat, "to start", pool.limits.startOrClose(), () -> pool.newStrategy(player));
    if (strategy != null) {
      idle.put(seat, strategy);
    }
  }

  /** Returns the side of a seat, or the seat of a side. */
  private Colour otherIfSwapped(Colour colour) {
    return swapped ? colour.opposite() : colour;
  }

  private void playPieRule(Colour first) {
    for (int left = game.swapPlies(); left > 0 && goesOn() && !position.isOver(); left--) {
      int plies = left;
      Move move =
          ask(first, "to open", (player, budget) -> player.chooseOpening(position, plies, budget));
      if (move != null) {
        play(first, move);
      }
    }
    Boolean swaps =
        position.isOver()
            ? Boolean.valueOf(position.winner().equals(Optional.of(first)))
            : ask(
                first.opposite(),
                "to choose a side",
                (player, budget) -> player.swaps(position, first, budget));
    if (swaps != null) {
      swapped = swaps;
      chosenAt = position;
      decideIfOver();
    }
  }

  private void takeTurn(Colour seat) {
    Optional<Move> move =
        ask(seat, "to move", (player, budget) -> player.chooseOrResign(position, budget));
    if (move != null) {
      move.ifPresentOrElse(
          chosen -> play(seat, chosen),
          () -> decide(record -> record.withResignation(otherIfSwapped(seat))));
      decideIfOver();
    }
  }

  /** Asks a player for a decision, on its clock. Gives null if the game does not go on. */
  private <T> @Nullable T ask(Colour seat, String what, BiFunction<Strategy, Budget, T> question) {
    Strategy strategy = goesOn() ? idle.remove(seat) : null;
    if (strategy == null) {
      return null; // If the match was stopped, another thread may have tidied up.
    }
    GameClock clock = clocks.get(seat);
    Budget budget = budgetWith(clock);
    long limit = hasMoved.add(seat) ? pool.limits.firstMove() : pool.limits.move();
    Supplier<T> code = () -> requireNonNull(question.apply(strategy, budget), "it returned null");
    long onClock = clock == null ? Long.MAX_VALUE : MILLISECONDS.convert(clock.remaining());
    Stopwatch stopwatch = Stopwatch.createStarted(pool.watchdog.runningTime);
    T answer =
        onClock < limit
            ? call(seat, what, onClock, () -> loseOnTime(seat), code)
            : call(seat, what, limit, code);
    idle.put(seat, strategy);
    if (clock != null) {
      charge(seat, clock, stopwatch.elapsed());
    }
    return goesOn() ? answer : null;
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

  private void charge(Colour seat, GameClock clock, Duration taken) {
    if (taken.compareTo(clock.remaining()) > 0) {
      loseOnTime(seat);
    } else {
      clocks.put(seat, clock.afterMove(taken));
    }
  }

  private void play(Colour seat, Move move) {
    try {
      position = position.play(move);
    } catch (IllegalMoveException e) {
      forfeit(seat, "played an illegal move: " + e.getMessage());
    }
  }

  /** Runs a player's code, which forfeits the game if it is too slow. */
  private <T> @Nullable T call(Colour seat, String what, long millis, Supplier<T> code) {
    return call(
        seat, what, millis, () -> forfeit(seat, "took more than " + millis + " ms " + what), code);
  }

  /** Runs a player's code under the watchdog. If it throws, that is a forfeit and gives null. */
  private <T> @Nullable T call(
      Colour seat, String what, long millis, Runnable whenLate, Supplier<T> code) {
    Runnable alarm =
        () -> {
          whenLate.run();
          pool.newThread(this::tidyUp).start();
        };
    Watchdog.Watch watch = pool.watchdog.watch(game.player(seat), millis, alarm);
    try {
      return code.get();
    } catch (Throwable e) {
      if (e instanceof OutOfMemoryError error && isHeapStillFull()) {
        throw error; // Whoever moved next would be blamed too, so the match cannot go on.
      }
      forfeit(seat, "failed " + what + ": " + describe(e));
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

  private void forfeit(Colour seat, String reason) {
    decide(record -> record.withForfeit(otherIfSwapped(seat), reason));
  }

  private void loseOnTime(Colour seat) {
    decide(record -> record.withLossOnTime(otherIfSwapped(seat)));
  }

  private void decideIfOver() {
    if (position.isOver()) {
      decide(record -> record);
    }
  }

  private void decide(UnaryOperator<GameRecord> ending) {
    if (goesOn()) {
      verdict.compareAndSet(null, ending.apply(record()));
    }
  }

  private GameRecord record() {
    GameRecord record = (swapped ? game.swapped() : game).record(position);
    Position choice = chosenAt;
    if (choice == null) {
      return record;
    }
    Colour first = game.opening().toMove();
    String note =
        "Pie rule: %s opened, and %s took %s."
            .formatted(
                game.player(first),
                game.player(first.opposite()),
                otherIfSwapped(first.opposite()));
    return record.withNote(choice, Note.of(note));
  }

  /** Closes the players, whose faults no longer count, and then reports the game. */
  private void tidyUp() {
    for (Colour seat : Colour.values()) {
      Strategy strategy = idle.remove(seat);
      if (strategy != null) {
        call(seat, "to close", pool.limits.startOrClose(), () -> close(strategy));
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
