package io.github.ferdos.ai.providers;

import io.github.ferdos.ai.Mcts;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.ai.tree.Settings;
import io.github.ferdos.core.Option;
import io.github.ferdos.core.Options;
import java.util.List;

/** Provides {@link Mcts}. Its memory is in mebibytes. */
public final class MctsProvider implements StrategyProvider {
  private static final Option<Double> EXPLORATION =
      Option.decimal("exploration", Settings.DEFAULT_EXPLORATION, 0, 100);
  private static final Option<Integer> THREADS = Option.integer("threads", 1, 1, 256);
  private static final Option<Integer> MEMORY =
      Option.integer("memory", Settings.DEFAULT_MEBIBYTES, 1, 1 << 20);

  @Override
  public String id() {
    return "mcts";
  }

  @Override
  public String description() {
    return "Monte Carlo tree search that proves wins and losses. Its memory is in MiB.";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(EXPLORATION, THREADS, MEMORY);
  }

  @Override
  public Strategy create(Options options) {
    return Mcts.builder()
        .exploration(options.get(EXPLORATION))
        .threads(options.get(THREADS))
        .maxMemory((long) options.get(MEMORY) << 20)
        .build();
  }
}
