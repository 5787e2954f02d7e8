package io.github.ferdos.core;

import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Engine.Start;
import java.util.Optional;

/**
 * Rules that are final and nothing but data. They answer for themselves what sets them apart, so
 * that only {@link Engines} asks which kind of rules it holds.
 */
abstract class DataRules implements Rules {
  /** Returns these very rules. */
  @Override
  public final Optional<Rules> resembles() {
    return Optional.of(this);
  }

  /** Returns a fast engine that stands on a board. */
  abstract Engine engine(Start start, Board board, Colour toMove);

  /** Returns the data that says the same with every winner reversed, if any does. */
  abstract Optional<Rules> opposite();

  /** Returns the game as one of shapes, for telling people of it. That leaves out any set-up. */
  abstract ShapeRules asShapes();

  /** Returns how many stones of each colour Black places before play. */
  int setUpStones() {
    return 0;
  }
}
