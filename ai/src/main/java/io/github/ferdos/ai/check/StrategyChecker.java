package io.github.ferdos.ai.check;

import static java.util.Objects.requireNonNull;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.internal.Trial;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;

/** Asks a player for moves, and fails the trial at the first that breaks the contract. */
final class StrategyChecker {
  private static final Duration MOMENT = Duration.ofMillis(10);

  /** Once may be the machine's fault, or the cost of loading classes. */
  private static final int TRIES = 3;

  /** About how many cells the games at one size cover between them. */
  private static final int CELLS = 70;

  private static final List<Integer> STEP_LIMITS = List.of(0, 1, 20, 20);

  private final Supplier<? extends Strategy> factory;
  private final long seed;
  private final Duration tolerance;
  private final Trial trial;
  private final SplittableRandom random;

  StrategyChecker(
      Supplier<? extends Strategy> factory, long seed, Duration tolerance, Trial trial) {
    this.factory = factory;
    this.seed = seed;
    this.tolerance = tolerance;
    this.trial = trial;
    this.random = new SplittableRandom(seed);
  }

  void requireStops(Position position) {
    at(position, "none yet");
    try (Strategy player = create()) {
      for (Duration delay : List.of(Duration.ZERO, MOMENT)) {
        String millis = delay.toMillis() + " ms";
        requirePrompt(
            "its time limit", delay, () -> ask(player, position, Budget.time(delay), millis));
        requirePrompt(
            "cancellation",
            delay,
            () -> ask(player, position, cancelledAfter(delay), "cancelled after " + millis));
      }
      requirePrompt("an interrupt", Duration.ZERO, () -> askInterrupted(player, position));
    }
  }

  /** Plays each colour against random moves, with a twin that must choose alike. */
  void playGames(Position start) {
    int games = Math.max(2, CELLS / start.board().size().area());
    for (int game = 0; game < games; game++) {
      Colour side = game % 2 == 0 ? Colour.WHITE : Colour.BLACK;
      at(start, "none yet");
      try (Strategy player = create();
          Strategy twin = create()) {
        playGame(start, side, player, twin);
      }
    }
    askForThePieRule(start);
  }

  private void askForThePieRule(Position start) {
    Budget budget = forTrial(Budget.steps(20));
    at(start, "20 steps, under the pie rule");
    try (Strategy player = create()) {
      Move move = player.chooseOpening(start, 1, budget);
      requireLegal(start, move);
      Position opened = start.play(move);
      if (!opened.isOver()) {
        at(opened, "20 steps, to choose a side");
        player.swaps(opened, start.toMove(), budget);
      }
    }
  }

  private void playGame(Position start, Colour side, Strategy player, Strategy twin) {
    Position position = start;
    while (!position.isOver()) {
      List<Move> moves = position.legalMoves();
      Optional<Move> move =
          position.toMove() == side
              ? askBoth(player, twin, position)
              : Optional.of(moves.get(random.nextInt(moves.size())));
      if (move.isEmpty()) {
        return;
      }
      position = position.play(move.get());
    }
  }

  /** Returns the move that both chose, or nothing if both resigned. */
  private Optional<Move> askBoth(Strategy player, Strategy twin, Position position) {
    int limit = STEP_LIMITS.get(random.nextInt(STEP_LIMITS.size()));
    String words = limit + (limit == 1 ? " step" : " steps");
    LongAdder steps = new LongAdder();
    Optional<Move> move =
        askInGame(player, position, Budget.steps(limit).withStepCounter(steps), words);
    trial.require(steps.sum() <= limit, () -> "it overran its step limit: it took " + steps);
    Optional<Move> again = askInGame(twin, position, Budget.steps(limit), words);
    trial.require(
        move.equals(again),
        () ->
            "its seed does not repeat: one new instance chose %s and another %s"
                .formatted(
                    move.map(position::notation).orElse("to resign"),
                    again.map(position::notation).orElse("to resign")));
    return move;
  }

  private void askInterrupted(Strategy player, Position position) {
    Thread.currentThread().interrupt();
    ask(player, position, Budget.unlimited(), "interrupted");
    trial.require(Thread.interrupted(), () -> "it cleared the thread's interrupt flag");
  }

  private void requirePrompt(String signal, Duration due, Runnable call) {
    long late = Long.MAX_VALUE;
    for (int i = 0; i < TRIES && late > tolerance.toNanos(); i++) {
      long started = System.nanoTime();
      call.run();
      late = Math.min(late, System.nanoTime() - started - due.toNanos());
    }
    Duration least = Duration.ofNanos(late);
    trial.require(
        least.compareTo(tolerance) <= 0,
        () -> "it does not heed %s: it returned %s ms late".formatted(signal, least.toMillis()));
  }

  private void ask(Strategy player, Position position, Budget budget, String words) {
    at(position, words);
    requireLegal(position, player.choose(position, forTrial(budget)));
  }

  private Optional<Move> askInGame(
      Strategy player, Position position, Budget budget, String words) {
    at(position, words);
    Optional<Move> move = player.chooseOrResign(position, forTrial(budget));
    move.ifPresent(chosen -> requireLegal(position, chosen));
    return move;
  }

  private Budget forTrial(Budget budget) {
    return budget.withSeed(seed).withCancellation(trial::isOver);
  }

  private void requireLegal(Position position, Move move) {
    trial.require(
        move != null && position.legalMoves().contains(move),
        () -> "it chose " + move + ", which is not a legal move");
  }

  private Strategy create() {
    return requireNonNull(factory.get(), "the factory gave null");
  }

  private static Budget cancelledAfter(Duration delay) {
    long due = System.nanoTime() + delay.toNanos();
    return Budget.unlimited().withCancellation(() -> System.nanoTime() - due >= 0);
  }

  private void at(Position position, String budget) {
    trial.stage(
        problem -> "%s (seed %s; budget: %s; game: %s)".formatted(problem, seed, budget, position));
  }
}
