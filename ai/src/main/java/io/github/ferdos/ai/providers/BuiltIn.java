package io.github.ferdos.ai.providers;

import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.core.Options;
import java.util.function.Supplier;

/** The providers of the players that take no options. */
public abstract class BuiltIn implements StrategyProvider {
  private final String id;
  private final String description;
  private final Supplier<Strategy> factory;

  private BuiltIn(String id, String description, Supplier<Strategy> factory) {
    this.id = id;
    this.description = description;
    this.factory = factory;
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
  public Strategy create(Options options) {
    return factory.get();
  }

  /** Provides {@link Strategies#random}. */
  public static final class Random extends BuiltIn {
    public Random() {
      super("random", "Picks uniformly among the legal moves.", Strategies::random);
    }
  }

  /** Provides {@link Strategies#greedy}. */
  public static final class Greedy extends BuiltIn {
    public Greedy() {
      super("greedy", "Looks one move ahead.", Strategies::greedy);
    }
  }

  /** Provides {@link Strategies#easy}. */
  public static final class Easy extends BuiltIn {
    public Easy() {
      super("easy", "For a beginner: often overlooks a threat.", Strategies::easy);
    }
  }

  /** Provides {@link Strategies#medium}. */
  public static final class Medium extends BuiltIn {
    public Medium() {
      super("medium", "For a casual player: sometimes slips.", Strategies::medium);
    }
  }

  /** Provides {@link Strategies#hard}. */
  public static final class Hard extends BuiltIn {
    public Hard() {
      super("hard", "For a practised player: a short search with no slips.", Strategies::hard);
    }
  }
}
