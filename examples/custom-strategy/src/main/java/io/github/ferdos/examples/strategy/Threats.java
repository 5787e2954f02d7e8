package io.github.ferdos.examples.strategy;

import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Options;
import io.github.ferdos.core.Position;
import java.util.Collections;
import java.util.Comparator;

/** A rule of thumb for the normal game. It does not search: each move is one step. */
public final class Threats implements StrategyProvider {
  @Override
  public String id() {
    return "threats";
  }

  @Override
  public String description() {
    return "Wins if it can, blocks if it must, and otherwise makes threats.";
  }

  @Override
  public Strategy create(Options options) {
    return (position, budget) -> {
      budget.start(position).step();
      return Collections.max(
          position.legalMoves(),
          Comparator.comparingInt(move -> score(position.play(move), position.toMove())));
    };
  }

  private static int score(Position after, Colour me) {
    if (after.isOver()) {
      return after
          .winner()
          .map(side -> side == me ? Integer.MAX_VALUE : Integer.MIN_VALUE)
          .orElse(0);
    }
    return after.board().threats(me).size() - 1000 * after.board().threats(me.opposite()).size();
  }
}
