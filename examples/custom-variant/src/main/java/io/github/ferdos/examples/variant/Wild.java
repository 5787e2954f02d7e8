package io.github.ferdos.examples.variant;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.SimpleVariant;
import io.github.ferdos.core.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Stones that belong to nobody: the winner is the mover, whatever the colour. */
public final class Wild extends SimpleVariant {
  public Wild() {
    super(
        "wild", "Place either colour; whoever gives a rectangle four corners of one colour wins.");
  }

  @Override
  public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
    return board.rectangleAt(move.cell()).map(rectangle -> Outcome.win(mover, rectangle));
  }

  @Override
  public List<Move> legalMoves(Board board, Colour mover, @Nullable Move last) {
    List<Move> moves = new ArrayList<>(board.moves(Colour.WHITE));
    moves.addAll(board.moves(Colour.BLACK));
    return moves;
  }

  @Override
  public Colour firstMover(Board board) {
    return board.stoneCount() % 2 == 0 ? Colour.WHITE : Colour.BLACK;
  }

  @Override
  public Symmetry symmetry() {
    return Symmetry.PERMUTATIONS;
  }
}
