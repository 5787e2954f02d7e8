package io.github.ferdos.core;

import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Engine.Start;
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
    return data(position.ruleset().rules())
        .map(rules -> rules.engine(start, board, position.toMove()))
        .orElseGet(() -> new RulesEngine(start, position));
  }

  /** Returns the rules if they are only data. */
  static Optional<DataRules> data(Rules rules) {
    return rules instanceof DataRules data ? Optional.of(data) : Optional.empty();
  }

  /** Returns a side as the engines number it. */
  static int side(Optional<Colour> colour) {
    return colour.isPresent() ? colour.get().bit() : Engine.NOBODY;
  }

  /** Returns the side that an outcome makes the winner, if there is one. */
  static int winner(Optional<Outcome> outcome) {
    return outcome.isPresent() ? side(outcome.get().winner()) : Engine.NOBODY;
  }
}
