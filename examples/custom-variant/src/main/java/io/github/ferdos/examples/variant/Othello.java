package io.github.ferdos.examples.variant;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.SimpleVariant;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game whose moves flip stones, and in which a side that cannot move must pass. */
public final class Othello extends SimpleVariant {
  private static final int[][] DIRECTIONS = {
    {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}
  };

  public Othello() {
    super("othello", "Flip the stones that you enclose in a line; more stones win at the end.");
  }

  @Override
  public Size defaultSize() {
    return Size.of(8);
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
    List<Move> moves = new ArrayList<>();
    for (Move move : board.moves(mover)) {
      if (encloses(board, move)) {
        moves.add(move);
      }
    }
    return moves;
  }

  @Override
  public Board after(Board board, Move move, Colour mover) {
    Cell from = move.cell();
    List<Cell> flipped = new ArrayList<>();
    for (int[] step : DIRECTIONS) {
      for (int far = enclosed(board, move, step); far > 0; far--) {
        flipped.add(Cell.of(from.column() + far * step[0], from.row() + far * step[1]));
      }
    }
    return board.withFlipped(flipped);
  }

  @Override
  public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
    if (canMove(board, mover.opposite()) || canMove(board, mover)) {
      return Optional.empty();
    }
    int black = board.stoneCount(Colour.BLACK);
    int white = board.stoneCount(Colour.WHITE);
    Outcome outcome =
        black == white ? Outcome.draw() : Outcome.win(black > white ? Colour.BLACK : Colour.WHITE);
    return Optional.of(outcome.withReason("Stones: Black " + black + ", White " + white + "."));
  }

  @Override
  public Symmetry symmetry() {
    return Symmetry.SQUARE;
  }

  private static Colour unlessItPasses(Colour side, Board board) {
    return canMove(board, side) ? side : side.opposite();
  }

  private static boolean canMove(Board board, Colour side) {
    for (Move move : board.moves(side)) {
      if (encloses(board, move)) {
        return true;
      }
    }
    return false;
  }

  private static boolean encloses(Board board, Move move) {
    for (int[] step : DIRECTIONS) {
      if (enclosed(board, move, step) > 0) {
        return true;
      }
    }
    return false;
  }

  /** Counts the other colour's stones between a move and one of its own, in one direction. */
  private static int enclosed(Board board, Move move, int[] step) {
    int column = move.cell().column() + step[0];
    int row = move.cell().row() + step[1];
    int count = 0;
    for (; board.hasStone(column, row, move.colour().opposite()); count++) {
      column += step[0];
      row += step[1];
    }
    return count > 0 && board.hasStone(column, row, move.colour()) ? count : 0;
  }
}
