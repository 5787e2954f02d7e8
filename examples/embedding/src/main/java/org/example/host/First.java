package org.example.host;

import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.core.Options;

/** The host's own player. */
public final class First implements StrategyProvider {
  @Override
  public String id() {
    return "first";
  }

  @Override
  public Strategy create(Options options) {
    return (position, budget) -> position.legalMoves().get(0);
  }
}
