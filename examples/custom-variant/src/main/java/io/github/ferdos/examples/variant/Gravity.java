package io.github.ferdos.examples.variant;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.SimpleVariant;
import io.github.ferdos.core.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Fewer legal moves. */
public final class Gravity extends SimpleVariant {
  public Gravity() {
    super("gravity", "Normal, but only the lowest empty cell of a column may be played.");
  }

  @Override
  public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
    return board.rectangleAt(move.cell()).map(rectangle -> Outcome.win(mover, rectangle));
  }

  @Override
  public List<Move> legalMoves(Board board, Colour mover, @Nullable Move last) {
    List<Move> moves = new ArrayList<>();
    int column = -1;
    for (Cell cell : board.emptyCells()) { // Column by column, from the bottom up.
      if (cell.column() != column) {
        column = cell.column();
        moves.add(Move.of(cell, mover));
      }
    }
    return moves;
  }

  @Override
  public Symmetry symmetry() {
    return Symmetry.MIRROR;
  }
}
