package io.github.ferdos.ai;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import io.github.ferdos.ai.internal.Budgets;
import io.github.ferdos.ai.internal.Games;
import io.github.ferdos.ai.search.EvenSearch.Rating;
import io.github.ferdos.ai.search.solver.Query;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Options;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.internal.Catalog;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/**
 * The players that a program knows. The static methods named after the built-in players make one
 * directly; {@link #load} finds those and any plug-ins through {@link ServiceLoader}. Nothing is
 * cached between loads, so keep the instance.
 *
 * <p>Immutable and thread-safe. Each strategy returned is new.
 */
public final class Strategies {
  private static final Catalog<StrategyProvider> NONE =
      Catalog.empty("player", StrategyProvider::id);

  // For each level. Steps set the levels apart where little is known about a game, and slips where
  // a few steps already play it well.
  private static final int[] STEPS = {32, 52, 85, 140, 230, 375, 610, 1000, 2500, 6000};
  private static final double[] SLIP_RATES = {0.96, 0.83, 0.7, 0.57, 0.43, 0.28, 0.13, 0, 0, 0};
  private static final double[] OVERSIGHT_RATES = {0.5, 0.3, 0.15, 0.05, 0, 0, 0, 0, 0, 0};

  private final Catalog<StrategyProvider> catalog;

  private Strategies(Catalog<StrategyProvider> catalog) {
    this.catalog = catalog;
  }

  /** Returns a player that picks uniformly among the legal moves. */
  public static Strategy random() {
    return (position, budget) -> {
      Meter meter = budget.start(position);
      meter.step();
      return meter.pick(position.legalMoves());
    };
  }

  /**
   * Returns a player that looks one move ahead. It takes a win, blocks a loss and makes a double
   * threat; in misère it keeps the most safe cells for itself and the fewest for its opponent.
   */
  public static Strategy greedy() {
    return (position, budget) -> {
      Meter meter = budget.start(position);
      meter.step();
      Map<Move, Integer> ratings = Games.knowledge(position).rateMoves(meter::isStopped);
      Integer best = Collections.max(ratings.values());
      return meter.pick(List.copyOf(Maps.filterValues(ratings, best::equals).keySet()));
    };
  }

  /** Returns a Monte Carlo tree search with the defaults of {@link Mcts#create}. */
  public static Strategy mcts() {
    return Mcts.create();
  }

  /**
   * Returns an opponent for people, in any game. Each level beats the one below it in most games,
   * but not in all. A lower level searches less, and more often {@linkplain Mcts.Builder#slipRate
   * slips}; from level 8 up none does. Every level takes a win in one move, and from level 5 up
   * each also blocks one.
   *
   * @param strength from 1, for a child's first games, to 10
   * @throws IllegalArgumentException if the strength is out of range
   */
  public static Strategy level(int strength) {
    checkArgument(
        strength >= 1 && strength <= STEPS.length, "a level must be 1 to 10, not %s", strength);
    return Mcts.builder()
        .maxSteps(STEPS[strength - 1])
        .slipRate(SLIP_RATES[strength - 1])
        .oversightRate(OVERSIGHT_RATES[strength - 1])
        .build();
  }

  /** Returns an opponent for a beginner: {@linkplain #level level} 2. */
  public static Strategy easy() {
    return level(2);
  }

  /** Returns an opponent for a casual player: {@linkplain #level level} 5. */
  public static Strategy medium() {
    return level(5);
  }

  /** Returns an opponent for a practised player: {@linkplain #level level} 8. */
  public static Strategy hard() {
    return level(8);
  }

  /** Returns a {@linkplain #perfect(Solver) perfect player} with a default solver. */
  public static Strategy perfect() {
    return perfect(Solver.create());
  }

  /**
   * Returns a player that takes the fastest win or the slowest loss. If half the budget does not
   * solve the position, it plays the best move proved so far, or else asks {@link #mcts}. Under a
   * seed and a step limit each move starts with an empty table, so that the game can be replayed.
   */
  public static Strategy perfect(Solver solver) {
    return new Perfect(solver);
  }

  /** Finds the players visible to this library's class loader or the thread's context loader. */
  public static Strategies load() {
    return load(Catalog.defaultLoaders(Strategies.class));
  }

  /** Finds the players visible to one class loader. */
  public static Strategies load(ClassLoader loader) {
    return load(List.of(loader));
  }

  private static Strategies load(List<ClassLoader> loaders) {
    return new Strategies(
        NONE.load(
            loaders,
            loader -> ServiceLoader.load(StrategyProvider.class, loader),
            Strategies::vet));
  }

  /** Returns just these players, with no discovery. */
  public static Strategies of(StrategyProvider... providers) {
    return new Strategies(NONE.with(List.of(providers)));
  }

  /** Returns these players and one more. */
  public Strategies with(StrategyProvider provider) {
    return new Strategies(catalog.with(List.of(provider)));
  }

  /**
   * Returns these players with one more of the {@link #failures}, for a host that loads plug-ins in
   * its own way. The message for an unknown id repeats the failures, since one may be its cause.
   */
  public Strategies withFailure(String failure) {
    return new Strategies(catalog.withFailure(failure));
  }

  /**
   * Creates a player from an id with optional options, such as {@code mcts:threads=2}.
   *
   * @throws IllegalArgumentException if no player or more than one has the id, or an option is
   *     wrong; the message lists the valid choices
   */
  public Strategy create(String idAndOptions) {
    return factory(idAndOptions).get();
  }

  /**
   * Checks an id and its options as {@link #create} does, and returns a maker of such players. None
   * is made until the supplier is called, which any thread may do.
   */
  public Supplier<Strategy> factory(String idAndOptions) {
    return factory(idAndOptions, (provider, options) -> {});
  }

  /**
   * As {@link #factory(String)}, and {@linkplain StrategyProvider#checkPlayable checks} that the
   * player suits a game.
   */
  public Supplier<Strategy> factory(String idAndOptions, Position start) {
    return factory(idAndOptions, (provider, options) -> provider.checkPlayable(options, start));
  }

  private Supplier<Strategy> factory(
      String idAndOptions, BiConsumer<StrategyProvider, Options> check) {
    return catalog.get(
        idAndOptions,
        (provider, text) -> {
          Options options = Options.parse(provider, text);
          check.accept(provider, options);
          return () -> provider.create(options);
        });
  }

  /** Returns every provider, ordered by id. */
  public List<StrategyProvider> all() {
    return catalog.all();
  }

  /** Returns one line for each provider that could not be loaded. None hides a sound one. */
  public List<String> failures() {
    return catalog.failures();
  }

  /** Asks for all that a list shows, so that a provider that cannot say fails while loading. */
  private static void vet(StrategyProvider provider) {
    requireNonNull(provider.description(), "its description is null");
    requireNonNull(provider.options(), "its options are null").forEach(Objects::requireNonNull);
  }

  @Override
  public String toString() {
    return catalog.toString();
  }

  /** Plays what the solver proves on half the budget, and leaves the rest to a tree search. */
  private static final class Perfect implements Strategy {
    private final Solver solver;
    private final Mcts fallback = Mcts.create();

    Perfect(Solver solver) {
      this.solver = requireNonNull(solver);
    }

    @Override
    public Move choose(Position position, Budget budget) {
      Meter meter = budget.start(position);
      forgetIfRepeatable(budget);
      return solver
          .ask(position, meter.halfOfTheNodes(), Perfect::bestMove)
          .orElseGet(() -> fallback.choose(position, meter));
    }

    @Override
    public Move chooseOpening(Position position, int plies, Budget budget) {
      forgetIfRepeatable(budget);
      return PieRule.open(position, plies, budget, this::rate);
    }

    @Override
    public boolean swaps(Position position, Colour first, Budget budget) {
      forgetIfRepeatable(budget);
      return PieRule.favours(rate(position, budget), first);
    }

    private Rating rate(Position position, Budget budget) {
      Meter meter = budget.start(position);
      Value value =
          solver.ask(position, meter.halfOfTheNodes(), query -> Value.of(position, query.winner()));
      return value.isKnown()
          ? new Rating(position, value.outlook(Colour.WHITE, 0).score(), true, meter.steps())
          : PieRule.rate(fallback, position, Budgets.share(budget, position, 0.5));
    }

    /** Whether the table has survived is up to the collector, so a repeatable move goes without. */
    private void forgetIfRepeatable(Budget budget) {
      if (budget.seed().isPresent() && budget.stepLimit().isPresent()) {
        solver.forget();
      }
    }

    private static Optional<Move> bestMove(Query query) {
      query.distance();
      return query.provenMove();
    }
  }
}
