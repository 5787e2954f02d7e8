package io.github.ferdos.app.plugins;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.Optional;

/** A strategy from a jar, whose code {@linkplain JarLoader#call runs under the jar's loader}. */
record JarStrategy(Strategy strategy, JarLoader loader) implements Strategy {
  @Override
  public Move choose(Position position, Budget budget) {
    return loader.call(() -> strategy.choose(position, budget));
  }

  @Override
  public Optional<Move> chooseOrResign(Position position, Budget budget) {
    return loader.call(() -> strategy.chooseOrResign(position, budget));
  }

  @Override
  public Move chooseOpening(Position position, int plies, Budget budget) {
    return loader.call(() -> strategy.chooseOpening(position, plies, budget));
  }

  @Override
  public boolean swaps(Position position, Colour first, Budget budget) {
    return loader.call(() -> strategy.swaps(position, first, budget));
  }

  @Override
  public void close() {
    loader.call(
        () -> {
          strategy.close();
          return strategy;
        });
  }
}
