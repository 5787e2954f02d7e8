package io.github.ferdos.core;

import io.github.ferdos.core.engine.Moves;
import java.util.AbstractList;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/**
 * One colour's move on every empty cell, as a view of the board. When rules return this class, the
 * library knows the legal moves without reading them.
 */
final class OpenMoves extends AbstractList<Move> implements RandomAccess {
  final Board board;
  final Colour colour;

  OpenMoves(Board board, Colour colour) {
    this.board = board;
    this.colour = Objects.requireNonNull(colour);
  }

  @Override
  public int size() {
    return board.emptyCount();
  }

  @Override
  public Move get(int index) {
    int skip = Objects.checkIndex(index, size());
    int column = 0;
    int rows = board.emptiesIn(0);
    while (skip >= Integer.bitCount(rows)) {
      skip -= Integer.bitCount(rows);
      rows = board.emptiesIn(++column);
    }
    for (; skip > 0; skip--) {
      rows &= rows - 1;
    }
    return Move.of(Cell.of(column, Integer.numberOfTrailingZeros(rows)), colour);
  }

  /** Goes through the columns once, where {@link #get} would start again for each move. */
  @Override
  public Iterator<Move> iterator() {
    return new Iterator<>() {
      private int left = size();
      private int column = -1;
      private int rows;

      @Override
      public boolean hasNext() {
        return left > 0;
      }

      @Override
      public Move next() {
        if (left == 0) {
          throw new NoSuchElementException();
        }
        while (rows == 0) {
          rows = board.emptiesIn(++column);
        }
        int row = Integer.numberOfTrailingZeros(rows);
        rows &= rows - 1;
        left--;
        return Move.at(Moves.of(column, row, colour.bit()));
      }
    };
  }

  @Override
  public boolean contains(@Nullable Object element) {
    return element instanceof Move move && move.colour() == colour && board.isEmpty(move.cell());
  }
}
