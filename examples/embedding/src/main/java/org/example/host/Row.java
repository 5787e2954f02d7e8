package org.example.host;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.SimpleVariant;
import java.util.Optional;

/** The host's own variant. */
public final class Row extends SimpleVariant {
  public Row() {
    super("row", "A stone in the top row wins.");
  }

  @Override
  public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
    boolean top = move.cell().row() == board.size().rows() - 1;
    return top ? Optional.of(Outcome.win(mover)) : Optional.empty();
  }
}
