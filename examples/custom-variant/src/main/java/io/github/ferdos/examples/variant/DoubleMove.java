package io.github.ferdos.examples.variant;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.SimpleVariant;
import io.github.ferdos.core.Symmetry;
import java.util.Optional;

/** Turns that do not alternate: White, Black, Black, White, White and so on. */
public final class DoubleMove extends SimpleVariant {
  public DoubleMove() {
    super("double", "Normal, but after White's first stone each side places two a turn.");
  }

  @Override
  public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
    return board.rectangleAt(move.cell()).map(rectangle -> Outcome.win(mover, rectangle));
  }

  @Override
  public Colour nextMover(Board board, Move move, Colour mover) {
    return board.stoneCount() % 2 == 0 ? mover : mover.opposite();
  }

  @Override
  public Colour firstMover(Board board) {
    return (board.stoneCount() + 1) % 4 < 2 ? Colour.WHITE : Colour.BLACK;
  }

  @Override
  public Symmetry symmetry() {
    return Symmetry.PERMUTATIONS;
  }
}
