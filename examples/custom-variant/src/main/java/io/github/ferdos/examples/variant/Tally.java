package io.github.ferdos.examples.variant;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.SimpleVariant;
import io.github.ferdos.core.Symmetry;
import java.util.Optional;

/** A game decided by a score, in which the last move need not be the winner's. */
public final class Tally extends SimpleVariant {
  public Tally() {
    super(
        "tally",
        "Fill the board; the side whose stones are all four corners of more rectangles wins.");
  }

  @Override
  public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
    if (!board.isFull()) {
      return Optional.empty();
    }
    int white = board.rectangles(Colour.WHITE).size();
    int black = board.rectangles(Colour.BLACK).size();
    Outcome outcome =
        white == black ? Outcome.draw() : Outcome.win(white > black ? Colour.WHITE : Colour.BLACK);
    return Optional.of(outcome.withReason("Rectangles: White " + white + ", Black " + black + "."));
  }

  @Override
  public Symmetry symmetry() {
    return Symmetry.PERMUTATIONS;
  }
}
