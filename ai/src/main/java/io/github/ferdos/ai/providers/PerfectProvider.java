package io.github.ferdos.ai.providers;

import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.core.Option;
import io.github.ferdos.core.Options;
import java.util.List;

/** Provides {@link Strategies#perfect}. Its memory is in mebibytes. */
public final class PerfectProvider implements StrategyProvider {

  @Override
  public String id() {
    return "perfect";
  }

  @Override
  public String description() {
    return "The fastest win or the slowest loss; mcts where it cannot solve in time. Its memory is in MiB.";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(SearchOptions.THREADS, SearchOptions.MEMORY);
  }

  @Override
  public Strategy create(Options options) {
    return Strategies.perfect(
        Solver.builder()
            .threads(options.get(SearchOptions.THREADS))
            .maxMemory(SearchOptions.maxBytes(options))
            .build());
  }
}
