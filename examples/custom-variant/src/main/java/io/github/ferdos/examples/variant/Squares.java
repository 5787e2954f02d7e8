package io.github.ferdos.examples.variant;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.SimpleVariant;
import io.github.ferdos.core.Symmetry;
import java.util.Optional;

/** Another winning shape. Distances now count, so rows may no longer change places. */
public final class Squares extends SimpleVariant {
  public Squares() {
    super("squares", "Only a square whose sides follow the grid wins.");
  }

  @Override
  public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
    return board.rectanglesAt(move.cell()).stream()
        .filter(rectangle -> rectangle.width() == rectangle.height())
        .findFirst()
        .map(square -> Outcome.win(mover, square));
  }

  @Override
  public Symmetry symmetry() {
    return Symmetry.SQUARE;
  }
}
