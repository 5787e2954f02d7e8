package io.github.ferdos.classics;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cells;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Conventions;
import io.github.ferdos.core.Directions;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.SimpleVariant;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import java.util.Optional;

/**
 * The variant {@code hex}: join your two edges of an 11x11 rhombus. Black starts. It shows a game
 * that a chain of any shape wins, on cells that have six neighbours.
 */
public final class Hex extends SimpleVariant {
  /** Creates the variant. */
  public Hex() {
    super("hex", "Black joins the top row to the bottom, and White joins the two sides.");
  }

  @Override
  public Size defaultSize() {
    return Size.of(11);
  }

  @Override
  public Conventions conventions() {
    return Conventions.DEFAULT.withSgfGame(11).withNamedPoints().withFirstRowOnTop();
  }

  @Override
  public boolean isHexagonal() {
    return true;
  }

  @Override
  public Optional<Colour> ownerOfTopAndBottom() {
    return Optional.of(Colour.BLACK);
  }

  @Override
  public Colour firstMover(Board board) {
    boolean blackLeads = board.stoneCount(Colour.BLACK) > board.stoneCount(Colour.WHITE);
    return blackLeads ? Colour.WHITE : Colour.BLACK;
  }

  @Override
  public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
    Size size = board.size();
    Cells chain = Cells.of(size, move.cell()).connected(board.cells(mover), Directions.HEXAGONAL);
    boolean joins =
        mover == Colour.BLACK
            ? chain.intersects(Cells.row(size, 0))
                && chain.intersects(Cells.row(size, size.rows() - 1))
            : chain.intersects(Cells.column(size, 0))
                && chain.intersects(Cells.column(size, size.columns() - 1));
    String reason =
        mover == Colour.BLACK
            ? "Black joined the top to the bottom."
            : "White joined the two sides.";
    return joins ? Optional.of(Outcome.win(mover, chain).withReason(reason)) : Optional.empty();
  }

  @Override
  public Symmetry symmetry() {
    return Symmetry.HALF_TURN;
  }
}
