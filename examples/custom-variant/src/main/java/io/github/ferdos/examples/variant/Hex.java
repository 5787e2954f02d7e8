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

/** A game won by a chain of any shape, on cells that have six neighbours. */
public final class Hex extends SimpleVariant {
  private static final int[][] NEIGHBOURS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, -1}, {-1, 1}};

  public Hex() {
    super("hex", "Black joins the bottom row to the top, and White joins the two sides.");
  }

  @Override
  public Size defaultSize() {
    return Size.of(11);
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
    boolean black = move.colour() == Colour.BLACK;
    List<Cell> chain = chain(board, move);
    int lines = 0; // A bit for each of Black's rows, or White's columns, that the chain is in.
    for (Cell cell : chain) {
      lines |= 1 << (black ? cell.row() : cell.column());
    }
    return Integer.bitCount(lines) == (black ? board.size().rows() : board.size().columns())
        ? Optional.of(Outcome.win(move.colour(), chain))
        : Optional.empty();
  }

  /** Returns the move's stone, and all of its colour that are joined to it. */
  private static List<Cell> chain(Board board, Move move) {
    List<Cell> chain = new ArrayList<>();
    int[] rowsSeen = new int[board.size().columns()];
    chain.add(move.cell());
    rowsSeen[move.cell().column()] = 1 << move.cell().row();
    for (int i = 0; i < chain.size(); i++) {
      Cell cell = chain.get(i);
      for (int[] step : NEIGHBOURS) {
        int column = cell.column() + step[0];
        int row = cell.row() + step[1];
        if (board.hasStone(column, row, move.colour()) && (rowsSeen[column] & (1 << row)) == 0) {
          rowsSeen[column] |= 1 << row;
          chain.add(Cell.of(column, row));
        }
      }
    }
    return chain;
  }

  @Override
  public Symmetry symmetry() {
    return Symmetry.HALF_TURN;
  }
}
