package io.github.ferdos.examples.variant;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.SimpleVariant;
import io.github.ferdos.core.Symmetry;
import java.util.List;
import java.util.Optional;

/** A shape that the library does not know. */
public final class Hip extends SimpleVariant {
  public Hip() {
    super("hip", "Any square, tilted too, loses.");
  }

  @Override
  public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
    Cell a = move.cell();
    for (Cell b : board.stones(mover)) {
      // A quarter turn of the side from a to b leads to the other two corners.
      int x = a.row() - b.row();
      int y = b.column() - a.column();
      if (!b.equals(a)
          && board.hasStone(b.column() + x, b.row() + y, mover)
          && board.hasStone(a.column() + x, a.row() + y, mover)) {
        Cell c = Cell.of(b.column() + x, b.row() + y);
        Cell d = Cell.of(a.column() + x, a.row() + y);
        return Optional.of(Outcome.win(mover.opposite(), List.of(a, b, c, d)));
      }
    }
    return Optional.empty();
  }

  @Override
  public Symmetry symmetry() {
    return Symmetry.SQUARE;
  }
}
