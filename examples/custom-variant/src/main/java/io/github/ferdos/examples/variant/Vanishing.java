package io.github.ferdos.examples.variant;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Cells;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.SimpleVariant;
import io.github.ferdos.core.Size;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * A game with captures and a memory: the rectangle game in which a side keeps only its last five
 * stones. Those of a diagram have no age, and stay.
 */
public final class Vanishing extends SimpleVariant {
  // Each side has half of the memory, for a number of five digits in this base. They are the cells
  // of its stones, counted from 1, and the newest is the last.
  private static final int BASE = 82;
  private static final long FOUR_DIGITS = (long) BASE * BASE * BASE * BASE;

  public Vanishing() {
    super(
        "vanishing",
        "Make a rectangle to win, but each stone after your fifth removes your oldest.");
  }

  @Override
  public Board start(Size size) {
    if (size.area() >= BASE) {
      throw new IllegalArgumentException(
          "vanishing needs a board of at most 81 cells, not " + size);
    }
    return Board.empty(size);
  }

  @Override
  public Board after(Board board, Move move, Colour mover) {
    Size size = board.size();
    long before = stones(board, mover);
    int index = move.cell().column() * size.rows() + move.cell().row();
    long now = (before % FOUR_DIGITS) * BASE + 1 + index;
    Board next = board.withMemory(board.memory() ^ ((before ^ now) << half(mover)));
    return oldest(board, mover).map(cell -> next.without(Cells.of(size, cell))).orElse(next);
  }

  @Override
  public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
    return board.rectangleAt(move.cell()).map(rectangle -> Outcome.win(mover, rectangle));
  }

  @Override
  public OptionalInt maxPlies(Size size) {
    return OptionalInt.of(100);
  }

  @Override
  public Optional<String> status(Board board) {
    return Stream.of(Colour.values())
        .flatMap(side -> oldest(board, side).stream())
        .map(Cell::toString)
        .reduce((white, black) -> white + " and " + black)
        .map(cells -> "Next to vanish: " + cells);
  }

  /** Returns the stone that a side's next move removes, if it has five. */
  private static Optional<Cell> oldest(Board board, Colour side) {
    int digit = (int) (stones(board, side) / FOUR_DIGITS);
    return digit == 0 ? Optional.empty() : Optional.of(board.size().cells().get(digit - 1));
  }

  private static long stones(Board board, Colour side) {
    return (board.memory() >>> half(side)) & 0xFFFF_FFFFL;
  }

  private static int half(Colour side) {
    return side == Colour.WHITE ? 0 : Integer.SIZE;
  }
}
