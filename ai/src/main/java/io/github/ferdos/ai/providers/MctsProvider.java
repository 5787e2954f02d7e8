package io.github.ferdos.ai.providers;

import io.github.ferdos.ai.Mcts;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.ai.search.mcts.TreeSearch;
import io.github.ferdos.core.Option;
import io.github.ferdos.core.Options;
import java.util.List;

/** Provides {@link Mcts}. Its memory is in mebibytes. */
public final class MctsProvider implements StrategyProvider {
  private static final Option<Double> EXPLORATION =
      Option.decimal("exploration", TreeSearch.DEFAULT_EXPLORATION, 0, 100);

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
    return List.of(EXPLORATION, SearchOptions.THREADS, SearchOptions.MEMORY);
  }

  @Override
  public Strategy create(Options options) {
    return Mcts.builder()
        .exploration(options.get(EXPLORATION))
        .threads(options.get(SearchOptions.THREADS))
        .maxMemory(SearchOptions.maxBytes(options))
        .build();
  }
}
