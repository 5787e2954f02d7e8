package io.github.ferdos.classics;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Cells;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.SimpleVariant;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The variant {@code pente}, on 19x19. White starts, anywhere. It shows captures, and a count that
 * the board's memory keeps.
 */
public final class Pente extends SimpleVariant {
  private static final Shape FIVE = Shape.line(5);
  private static final int PAIRS_TO_WIN = 5;

  /** Creates the variant. */
  public Pente() {
    super(
        "pente", "Enclose exactly two stones to capture them; five in a row, or five pairs, wins.");
  }

  @Override
  public Size defaultSize() {
    return Size.of(19);
  }

  /** Stones leave in pairs, so their number still tells whose turn it is on a diagram. */
  @Override
  public Colour firstMover(Board board) {
    return board.stoneCount() % 2 == 0 ? Colour.WHITE : Colour.BLACK;
  }

  @Override
  public Board after(Board board, Move move, Colour mover) {
    int column = move.cell().column();
    int row = move.cell().row();
    Board next = board;
    for (int right = -1; right <= 1; right++) {
      for (int up = -1; up <= 1; up++) {
        if (board.hasStone(column + right, row + up, mover.opposite())
            && board.hasStone(column + 2 * right, row + 2 * up, mover.opposite())
            && board.hasStone(column + 3 * right, row + 3 * up, mover)) {
          Cell near = Cell.of(column + right, row + up);
          Cell far = Cell.of(column + 2 * right, row + 2 * up);
          next =
              next.without(Cells.of(board.size(), near, far))
                  .withMemory(next.memory() + (1L << shift(mover)));
        }
      }
    }
    return next;
  }

  @Override
  public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
    if (pairs(board, mover) >= PAIRS_TO_WIN) {
      return Optional.of(
          Outcome.win(mover).withReason(mover.displayName() + " captured five pairs."));
    }
    return FIVE.patternAt(board, move.cell())
        .map(
            five ->
                Outcome.win(mover, five).withReason(mover.displayName() + " made five in a row."));
  }

  /** No game is cut short: until it ends, each side frees at most the cells of four pairs. */
  @Override
  public OptionalInt maxPlies(Size size) {
    return OptionalInt.of(size.area() + 2 * 2 * (PAIRS_TO_WIN - 1));
  }

  @Override
  public Optional<String> status(Board board) {
    return Optional.of(
        "Pairs captured: White "
            + pairs(board, Colour.WHITE)
            + ", Black "
            + pairs(board, Colour.BLACK));
  }

  @Override
  public Symmetry symmetry() {
    return Symmetry.SQUARE;
  }

  @Override
  public Optional<Rules> resembles() {
    return Optional.of(ShapeRules.make(FIVE));
  }

  private static int pairs(Board board, Colour side) {
    return (int) (board.memory() >> shift(side)) & 0xFF;
  }

  /** Each side has a byte of the memory for the pairs that it has captured. */
  private static int shift(Colour side) {
    return side == Colour.WHITE ? 0 : Byte.SIZE;
  }
}
