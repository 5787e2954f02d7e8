package io.github.ferdos.core;

import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Goal;
import io.github.ferdos.core.engine.RectangleEngine;
import io.github.ferdos.core.engine.Start;
import java.util.Optional;

/** Picks the engine for a position. Only final rules that are nothing but data get a fast one. */
final class Engines {
  private static final class EngineCursor extends Cursor implements Engine.Owner {
    EngineCursor(Board start, Engine engine) {
      super(start, engine);
    }

    @Override
    public Engine engine() {
      return engine;
    }
  }

  private Engines() {}

  static Cursor cursor(Position position) {
    return new EngineCursor(position.board(), engine(position));
  }

  private static Engine engine(Position position) {
    Board board = position.board();
    Size size = board.size();
    Start start = new Start(size.columns(), size.rows(), board.toCells(), side(position.winner()));
    if (position.ruleset().rules() instanceof RectangleRules rules) {
      Goal goal = rules.isMisere() ? Goal.AVOID : Goal.MAKE;
      return new RectangleEngine(start, goal, rules.turns(board, position.toMove()));
    }
    if (position.ruleset().rules() instanceof ShapeRules rules) {
      return rules.engine(start, board, position.toMove());
    }
    return new RulesEngine(start, position);
  }

  /** Returns a side as the engines number it. */
  static int side(Optional<Colour> colour) {
    return colour.isPresent() ? colour.get().bit() : Engine.NOBODY;
  }
}
