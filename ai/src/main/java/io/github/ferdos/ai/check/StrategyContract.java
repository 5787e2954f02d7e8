package io.github.ferdos.ai.check;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Options;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.internal.Trial;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Checks a {@link Strategy} in every variant found. In a test it is one line:
 *
 * <pre>{@code
 * StrategyContract.of(new Uct()).check();
 * }</pre>
 *
 * <p>The player must return a legal move on any budget, an empty one included. It must stop when
 * its time or its steps run out, when it is cancelled, and when it is interrupted, and then keep
 * the interrupt flag. Two new instances given the same calls, seeds and step limits must make the
 * same moves. Passing is evidence, not proof, and later releases may catch more.
 *
 * <p>Immutable and thread-safe.
 */
public final class StrategyContract {
  /** A player that is this many times later than the tolerance is taken never to return. */
  private static final int PATIENCE = 20;

  private final Supplier<? extends Strategy> factory;
  private final @Nullable List<Ruleset> rulesets;
  private final @Nullable Size size;
  private final long seed;
  private final Duration tolerance;

  private StrategyContract(
      Supplier<? extends Strategy> factory,
      @Nullable List<Ruleset> rulesets,
      @Nullable Size size,
      long seed,
      Duration tolerance) {
    this.factory = requireNonNull(factory);
    this.rulesets = rulesets;
    this.size = size;
    this.seed = seed;
    this.tolerance = tolerance;
  }

  /** Returns the contract for a provider's player with its default options. */
  public static StrategyContract of(StrategyProvider provider) {
    Options defaults = Options.parse(provider, "");
    return of(() -> provider.create(defaults));
  }

  /** Returns the contract for the players that a factory makes. Each one is closed after use. */
  public static StrategyContract of(Supplier<? extends Strategy> factory) {
    return new StrategyContract(factory, null, null, 1, Duration.ofMillis(250));
  }

  /** Returns this contract for these rules, in place of all that {@link Variants#load()} finds. */
  public StrategyContract withRulesets(List<Ruleset> rulesets) {
    return new StrategyContract(factory, List.copyOf(rulesets), size, seed, tolerance);
  }

  /**
   * Returns this contract for one size. By default it covers each variant's own size, a smaller one
   * and a larger one. A variant is left out at a size that it refuses.
   */
  public StrategyContract withSize(Size size) {
    return new StrategyContract(factory, rulesets, requireNonNull(size), seed, tolerance);
  }

  /** Returns this contract with other random games. The default seed is 1. */
  public StrategyContract withSeed(long seed) {
    return new StrategyContract(factory, rulesets, size, seed, tolerance);
  }

  /**
   * Returns this contract with another allowance for being late; the default is 250 ms. A player
   * fails if it is that late three times running, or once takes twenty times as long.
   */
  public StrategyContract withTolerance(Duration tolerance) {
    checkArgument(
        tolerance.compareTo(Duration.ZERO) > 0, "a tolerance must be positive: %s", tolerance);
    return new StrategyContract(factory, rulesets, size, seed, tolerance);
  }

  /**
   * Runs the checks. A player that does not return is interrupted, and left on a daemon thread.
   *
   * @throws AssertionError if the player breaks the contract; the message says how, and gives the
   *     seed, the budget and the game
   * @throws IllegalArgumentException if there is no game to play: no variant, or none at this size
   */
  public void check() {
    List<Ruleset> all =
        rulesets == null ? Variants.load().all().stream().map(Ruleset::of).toList() : rulesets;
    checkArgument(!all.isEmpty(), "there is no variant to play; add ferdos-variants or a plug-in");
    List<List<Position>> starts =
        all.stream().map(this::starts).filter(sizes -> !sizes.isEmpty()).toList();
    checkArgument(
        !starts.isEmpty(), "no game of %s can start%s", all, size == null ? "" : " on " + size);
    Trial.run(
        tolerance.multipliedBy(PATIENCE),
        trial -> {
          Checker checker = new Checker(trial);
          for (List<Position> sizes : starts) {
            // First, so that a slow player fails before it plays whole games; and on the largest
            // board, where a search is least likely to end by itself.
            checker.requireStops(sizes.get(sizes.size() - 1));
            sizes.forEach(checker::playGames);
          }
        });
  }

  /** Returns the starts to play from, smallest first, since that gives the shortest games. */
  private List<Position> starts(Ruleset ruleset) {
    Stream<Size> sizes =
        size == null
            ? Stream.of(Size.of(4, 3), ruleset.variant().defaultSize(), Size.of(7, 8))
            : Stream.of(size);
    return sizes
        .distinct()
        .sorted(Comparator.comparingInt(Size::area))
        .flatMap(next -> start(ruleset, next))
        .filter(start -> !start.isOver())
        .toList();
  }

  private static Stream<Position> start(Ruleset ruleset, Size size) {
    try {
      return Stream.of(ruleset.start(size));
    } catch (IllegalArgumentException refused) {
      return Stream.empty();
    }
  }

  /** Asks a player for moves, and fails the trial at the first that breaks the contract. */
  private final class Checker {
    private static final Duration MOMENT = Duration.ofMillis(10);

    /** Once may be the machine's fault, or the cost of loading classes. */
    private static final int TRIES = 3;

    /** About how many cells the games at one size cover between them. */
    private static final int CELLS = 70;

    private static final List<Integer> STEP_LIMITS = List.of(0, 1, 20, 20);

    private final Trial trial;
    private final SplittableRandom random = new SplittableRandom(seed);

    Checker(Trial trial) {
      this.trial = trial;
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
      int games = Math.max(2, CELLS / Math.max(start.pliesLeft(), start.board().size().area()));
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
          problem ->
              "%s (seed %s; budget: %s; game: %s)".formatted(problem, seed, budget, position));
    }
  }
}
