package io.github.ferdos.ai.internal;

import io.github.ferdos.ai.Mcts;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.ai.search.Resources;
import io.github.ferdos.ai.search.mcts.Search;
import io.github.ferdos.core.Option;
import io.github.ferdos.core.Options;
import java.util.List;
import java.util.function.Function;

/** The providers of the built-in players. */
public abstract class BuiltIn implements StrategyProvider {
  private static final int MEBIBYTE_BITS = 20;
  private static final Option<Double> EXPLORATION =
      Option.decimal("exploration", Search.EXPLORATION, 0, 100);
  private static final Option<Integer> THREADS =
      Option.integer("threads", Resources.DEFAULT.threads(), 1, 256);
  private static final Option<Integer> MEMORY =
      Option.integer("memory", (int) (Resources.DEFAULT.maxBytes() >> MEBIBYTE_BITS), 1, 1 << 20);

  private static final Option<Integer> STRENGTH = Option.integer("strength", 5, 1, 10);

  private final String id;
  private final String description;
  private final Function<Options, Strategy> factory;
  private final List<Option<?>> options;

  private BuiltIn(
      String id, String description, Function<Options, Strategy> factory, Option<?>... options) {
    this.id = id;
    this.description = description;
    this.factory = factory;
    this.options = List.of(options);
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public String description() {
    return description;
  }

  @Override
  public List<Option<?>> options() {
    return options;
  }

  @Override
  public Strategy create(Options chosen) {
    return factory.apply(chosen);
  }

  private static long maxBytes(Options options) {
    return (long) options.get(MEMORY) << MEBIBYTE_BITS;
  }

  /** Provides {@link Strategies#random}. */
  public static final class Random extends BuiltIn {
    public Random() {
      super("random", "Picks uniformly among the legal moves.", none -> Strategies.random());
    }
  }

  /** Provides {@link Strategies#greedy}. */
  public static final class Greedy extends BuiltIn {
    public Greedy() {
      super("greedy", "Looks one move ahead.", none -> Strategies.greedy());
    }
  }

  /** Provides {@link Strategies#level}. */
  public static final class Level extends BuiltIn {
    public Level() {
      super(
          "level",
          "An opponent for people, with a strength from 1 to 10.",
          chosen -> Strategies.level(chosen.get(STRENGTH)),
          STRENGTH);
    }
  }

  /** Provides {@link Strategies#easy}. */
  public static final class Easy extends BuiltIn {
    public Easy() {
      super("easy", "For a beginner: level 2.", none -> Strategies.easy());
    }
  }

  /** Provides {@link Strategies#medium}. */
  public static final class Medium extends BuiltIn {
    public Medium() {
      super("medium", "For a casual player: level 5.", none -> Strategies.medium());
    }
  }

  /** Provides {@link Strategies#hard}. */
  public static final class Hard extends BuiltIn {
    public Hard() {
      super("hard", "For a practised player: level 8.", none -> Strategies.hard());
    }
  }

  /** Provides {@link Mcts}. */
  public static final class TreeSearch extends BuiltIn {
    public TreeSearch() {
      super(
          "mcts",
          "Monte Carlo tree search that proves wins and losses. Its memory is in MiB.",
          TreeSearch::player,
          EXPLORATION,
          THREADS,
          MEMORY);
    }

    private static Strategy player(Options options) {
      Mcts.Builder search = Mcts.builder().exploration(options.get(EXPLORATION));
      return search.threads(options.get(THREADS)).maxMemory(maxBytes(options)).build();
    }
  }

  /** Provides {@link Strategies#perfect}. */
  public static final class Perfect extends BuiltIn {
    public Perfect() {
      super(
          "perfect",
          "The fastest win or the slowest loss; mcts where it cannot solve in time. Its memory is in MiB.",
          Perfect::player,
          THREADS,
          MEMORY);
    }

    private static Strategy player(Options options) {
      Solver.Builder solver = Solver.builder().threads(options.get(THREADS));
      return Strategies.perfect(solver.maxMemory(maxBytes(options)).build());
    }
  }
}
