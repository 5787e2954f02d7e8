package io.github.ferdos.classics;

import static io.github.ferdos.core.Directions.ALL;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Cells;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Conventions;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.SimpleVariant;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The variant {@code othello}, on 8x8. Black starts. It shows moves that flip stones, and how a
 * side that cannot move is made to pass.
 */
public final class Othello extends SimpleVariant {
  /** Creates the variant. */
  public Othello() {
    super("othello", "Flip the stones that you enclose in a line; more stones win at the end.");
  }

  @Override
  public Size defaultSize() {
    return Size.of(8);
  }

  @Override
  public Conventions conventions() {
    return Conventions.DEFAULT.withSgfGame(2).withNamedPoints().withFirstRowOnTop();
  }

  @Override
  public Board start(Size size) {
    if (size.columns() % 2 + size.rows() % 2 > 0 || Math.min(size.columns(), size.rows()) < 4) {
      throw new IllegalArgumentException("othello needs even sides of 4 or more, not " + size);
    }
    int column = size.columns() / 2;
    int row = size.rows() / 2;
    return Board.empty(size)
        .with(Move.of(Cell.of(column - 1, row - 1), Colour.WHITE))
        .with(Move.of(Cell.of(column, row), Colour.WHITE))
        .with(Move.of(Cell.of(column - 1, row), Colour.BLACK))
        .with(Move.of(Cell.of(column, row - 1), Colour.BLACK));
  }

  /** A diagram that names no side is read as if nobody had passed before. */
  @Override
  public Colour firstMover(Board board) {
    return unlessItPasses(board.stoneCount() % 2 == 0 ? Colour.BLACK : Colour.WHITE, board);
  }

  @Override
  public Colour nextMover(Board board, Move move, Colour mover) {
    return unlessItPasses(mover.opposite(), board);
  }

  @Override
  public List<Move> legalMoves(Board board, Colour mover, @Nullable Move last) {
    return open(board, mover).moves(mover);
  }

  @Override
  public Board after(Board board, Move move, Colour mover) {
    Cells stone = Cells.of(board.size(), move.cell());
    return board.withFlipped(
        stone.enclosed(board.cells(mover.opposite()), board.cells(mover), ALL));
  }

  @Override
  public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
    if (!open(board, mover.opposite()).isEmpty() || !open(board, mover).isEmpty()) {
      return Optional.empty();
    }
    int black = board.stoneCount(Colour.BLACK);
    int white = board.stoneCount(Colour.WHITE);
    Outcome outcome =
        black == white ? Outcome.draw() : Outcome.win(black > white ? Colour.BLACK : Colour.WHITE);
    return Optional.of(outcome.withReason("Neither side can move. " + count(board) + "."));
  }

  @Override
  public Optional<String> status(Board board) {
    return Optional.of(count(board));
  }

  @Override
  public Symmetry symmetry() {
    return Symmetry.SQUARE;
  }

  private static String count(Board board) {
    return "Stones: Black "
        + board.stoneCount(Colour.BLACK)
        + ", White "
        + board.stoneCount(Colour.WHITE);
  }

  private static Colour unlessItPasses(Colour side, Board board) {
    return open(board, side).isEmpty() ? side.opposite() : side;
  }

  /** Returns the empty cells on which a side's stone would enclose some of the other's. */
  private static Cells open(Board board, Colour side) {
    return board.cells(side).beyond(board.cells(side.opposite()), ALL).and(board.vacant());
  }
}
