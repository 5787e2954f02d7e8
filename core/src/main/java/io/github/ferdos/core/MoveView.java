package io.github.ferdos.core;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.UnmodifiableIterator;
import io.github.ferdos.core.engine.Engine;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * One colour's move on each of some cells. When rules return this class, the library knows the
 * moves without reading them.
 */
final class MoveView extends AbstractList<Move> implements RandomAccess {
  final Colour colour;

  /** The board on whose every empty cell the moves are, if that is what they are. */
  private final @Nullable Board board;

  /** A board's are worked out when they are first needed. A race does no harm. */
  private @Nullable Cells cells;

  MoveView(Board board, Colour colour) {
    this.board = board;
    this.colour = requireNonNull(colour);
  }

  MoveView(Cells cells, Colour colour) {
    this.board = null;
    this.cells = cells;
    this.colour = requireNonNull(colour);
  }

  /** Returns whether these are known to be the moves on every empty cell of a board. */
  @SuppressWarnings("ReferenceEquality") // Comparing boards would cost more than it saves.
  boolean covers(Board whole) {
    return board == whole;
  }

  /** Returns the colour of moves that {@linkplain #covers cover} a board, or else nobody. */
  static int freeColour(List<Move> moves, Board board) {
    return moves instanceof MoveView view && view.covers(board) ? view.colour.bit() : Engine.NOBODY;
  }

  Cells cells() {
    Cells known = cells;
    if (known == null) {
      known = requireNonNull(board).vacant();
      cells = known;
    }
    return known;
  }

  @Override
  public int size() {
    return board == null ? cells().size() : board.emptyCount();
  }

  @Override
  public Move get(int index) {
    return Move.of(cells().get(Objects.checkIndex(index, size())), colour);
  }

  /** Goes through the cells once, where {@link #get} would start again for each move. */
  @Override
  public Iterator<Move> iterator() {
    Iterator<Cell> each = cells().iterator();
    return new UnmodifiableIterator<>() {
      @Override
      public boolean hasNext() {
        return each.hasNext();
      }

      @Override
      public Move next() {
        return Move.of(each.next(), colour);
      }
    };
  }

  @Override
  public boolean contains(@Nullable Object element) {
    return element instanceof Move move
        && move.colour() == colour
        && (board == null ? cells().contains(move.cell()) : board.isEmpty(move.cell()));
  }
}
