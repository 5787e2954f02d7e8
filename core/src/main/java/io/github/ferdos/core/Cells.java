package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.UnmodifiableIterator;
import io.github.ferdos.core.engine.Moves;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A set of cells on a board of one size, with the operations that rules are made of. Each takes a
 * few machine instructions on a board of up to 128 cells, and a pass over the columns on a larger
 * one.
 *
 * <pre>{@code
 * Cells stone = Cells.of(board.size(), move.cell());
 * Cells chain = stone.connected(board.cells(mover), Directions.ORTHOGONAL);
 * Cells liberties = chain.neighbours(Directions.ORTHOGONAL).and(board.vacant());
 * }</pre>
 *
 * <p>The cells come in cell order: a1, a2, and so on. A method that is given cells of another size
 * throws {@link IllegalArgumentException}, except for the methods of {@link Set}, by which any two
 * sets with the same cells are equal. Immutable and thread-safe.
 */
public final class Cells extends AbstractSet<Cell> implements Set<Cell> {
  // A set has one of two forms, by its size. Up to 128 cells it is two words, which live in
  // registers: see PackedCells. Beyond that it is a word for each column: see ColumnCells. The part
  // that is not in use is zero or null, so that an operation on both parts serves both forms.
  final Size size;
  final long low;
  final long high;
  final int @Nullable [] columns;

  /** A bit for each of those columns that may hold a cell, so that a small set is quick to use. */
  final int used;

  Cells(Size size, long low, long high) {
    this(size, low, high, null, 0);
  }

  Cells(Size size, long low, long high, int @Nullable [] columns) {
    this(size, low, high, columns, columns == null ? 0 : (1 << columns.length) - 1);
  }

  Cells(Size size, long low, long high, int @Nullable [] columns, int used) {
    this.size = size;
    this.low = low;
    this.high = high;
    this.columns = columns;
    this.used = used;
  }

  /**
   * Returns these cells, which may be none.
   *
   * @throws IllegalArgumentException if one is off the board
   */
  public static Cells of(Size size, Cell... cells) {
    if (cells.length == 1) {
      Cell cell = onBoard(size, cells[0]);
      int[] columns = size.isPacked() ? null : size.columnsOf(cell);
      long bit = columns == null ? 1L << size.number(cell) : 0;
      long high = bit & -(size.number(cell) >>> 6);
      return new Cells(size, bit ^ high, high, columns, columns == null ? 0 : 1 << cell.column());
    }
    int[] columns = new int[size.columns()];
    for (Cell cell : cells) {
      columns[onBoard(size, cell).column()] |= 1 << cell.row();
    }
    return ofColumns(size, columns);
  }

  private static Cell onBoard(Size size, Cell cell) {
    checkArgument(size.contains(cell), "%s is off the %s board", cell, size);
    return cell;
  }

  /**
   * Returns the cells that pass a test. It asks about every cell, so keep the result if you can.
   */
  public static Cells where(Size size, Predicate<Cell> test) {
    return of(size, size.cells().stream().filter(test).toArray(Cell[]::new));
  }

  /**
   * Returns a row, counted from 0 at the bottom.
   *
   * @throws IllegalArgumentException if the board has no such row
   */
  public static Cells row(Size size, int row) {
    checkArgument(row >= 0 && row < size.rows(), "a %s board has no row %s", size, row);
    return size.line(size.columns() + row);
  }

  /**
   * Returns a column, counted from 0 on the left.
   *
   * @throws IllegalArgumentException if the board has no such column
   */
  public static Cells column(Size size, int column) {
    checkArgument(
        column >= 0 && column < size.columns(), "a %s board has no column %s", size, column);
    return size.line(column);
  }

  /** Returns the set with these rows in each column. It keeps the array. */
  static Cells ofColumns(Size size, int[] columns) {
    if (!size.isPacked()) {
      int used = 0;
      for (int column = 0; column < columns.length; column++) {
        used |= columns[column] == 0 ? 0 : 1 << column;
      }
      return new Cells(size, 0, 0, columns, used);
    }
    long low = 0;
    long high = 0;
    for (int column = size.columns() - 1; column >= 0; column--) {
      high = PackedCells.highShiftedUp(low, high, size.rows());
      low = (low << size.rows()) | columns[column];
    }
    return new Cells(size, low, high);
  }

  /** Returns the cells that are in both sets. */
  public Cells and(Cells other) {
    checkSize(other);
    return new Cells(
        size,
        low & other.low,
        high & other.high,
        ColumnCells.merge(columns, other.columns, 0, 0, -1),
        used & other.used);
  }

  /** Returns the cells that are in either set. */
  public Cells or(Cells other) {
    checkSize(other);
    return new Cells(
        size,
        low | other.low,
        high | other.high,
        ColumnCells.merge(columns, other.columns, -1, -1, -1),
        used | other.used);
  }

  /** Returns these cells without the others. */
  public Cells minus(Cells other) {
    checkSize(other);
    return new Cells(
        size,
        low & ~other.low,
        high & ~other.high,
        ColumnCells.merge(columns, other.columns, -1, 0, 0),
        used);
  }

  /** Returns whether some cell is in both sets. */
  public boolean intersects(Cells other) {
    checkSize(other);
    for (int rest = used & other.used; rest != 0; rest &= rest - 1) {
      int column = Integer.numberOfTrailingZeros(rest);
      if ((rowsIn(column) & other.rowsIn(column)) != 0) {
        return true;
      }
    }
    return ((low & other.low) | (high & other.high)) != 0;
  }

  /** Returns every cell that is one step from one of these. That may be one of these too. */
  public Cells neighbours(Directions directions) {
    if (columns != null || !directions.adjacent) {
      return ofColumns(size, ColumnCells.neighbours(toColumns(), size, directions));
    }
    return directions.orthogonal
        ? PackedCells.neighbours(this, directions)
        : PackedCells.step(this, directions.steps[0], directions.steps[1]);
  }

  /**
   * Returns those of these cells that are in {@code within}, and every cell of {@code within} that
   * steps through it lead to from them: a stone's chain, or the empty region around a cell.
   */
  public Cells connected(Cells within, Directions directions) {
    checkSize(within);
    if (!directions.orthogonal) {
      Cells start = and(within);
      int[] steps = directions.steps;
      return start.or(
          ofColumns(
              size, ColumnCells.run(start.toColumns(), within.toColumns(), steps[0], steps[1])));
    }
    return columns == null
        ? PackedCells.flood(this, within, directions)
        : ColumnCells.flood(size, columns, used, within.toColumns(), directions);
  }

  /**
   * Returns the first cell past each straight, unbroken run of {@code runs} that starts one step
   * from one of these. A run has one cell or more, and one that reaches the edge gives nothing.
   */
  public Cells beyond(Cells runs, Directions directions) {
    checkSize(runs);
    if (size.small && directions.orthogonal) {
      return new Cells(size, PackedCells.beyond(low, runs.low, size, directions), 0);
    }
    return ofColumns(size, ColumnCells.beyond(toColumns(), runs.toColumns(), size, directions));
  }

  /** Returns the cells of the runs of {@link #beyond} whose next cell is in {@code ends}. */
  public Cells enclosed(Cells runs, Cells ends, Directions directions) {
    checkSize(runs);
    checkSize(ends);
    if (size.small && directions.orthogonal) {
      return new Cells(
          size, PackedCells.enclosed(low, runs.low, ends.low & ~runs.low, size, directions), 0);
    }
    return ofColumns(
        size, ColumnCells.enclosed(toColumns(), runs.toColumns(), ends.toColumns(), directions));
  }

  /**
   * Returns a stone of this colour on each cell, as {@link Rules#legalMoves} gives them. It is a
   * view, and costs nothing until it is read.
   */
  public List<Move> moves(Colour colour) {
    return new MoveView(this, colour);
  }

  @Override
  public boolean contains(@Nullable Object element) {
    return element instanceof Cell cell && has(cell.column(), cell.row());
  }

  @Override
  public int size() {
    int count = Long.bitCount(low) + Long.bitCount(high);
    for (int i = 0; columns != null && i < columns.length; i++) {
      count += Integer.bitCount(columns[i]);
    }
    return count;
  }

  @Override
  public boolean isEmpty() {
    return columns == null ? (low | high) == 0 : !intersects(this);
  }

  @Override
  public Iterator<Cell> iterator() {
    return new UnmodifiableIterator<>() {
      private int left = size();

      // The word in hand, which is a column or a half, and the number of its first cell.
      private int word = -1;
      private int first;
      private long rest;

      @Override
      public boolean hasNext() {
        return left > 0;
      }

      @Override
      public Cell next() {
        if (left == 0) {
          throw new NoSuchElementException();
        }
        while (rest == 0) {
          word++;
          rest = columns != null ? columns[word] : word == 0 ? low : high;
          first = word * (columns != null ? size.rows() : Long.SIZE);
        }
        Cell cell = size.cell(first + Long.numberOfTrailingZeros(rest));
        rest &= rest - 1;
        left--;
        return cell;
      }
    };
  }

  @Override
  public Spliterator<Cell> spliterator() {
    return Spliterators.spliterator(
        this,
        Spliterator.ORDERED | Spliterator.DISTINCT | Spliterator.NONNULL | Spliterator.IMMUTABLE);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (other instanceof Cells that && size.equals(that.size)) {
      return low == that.low && high == that.high && Arrays.equals(columns, that.columns);
    }
    return super.equals(other);
  }

  @Override
  public int hashCode() {
    return super.hashCode();
  }

  /** Returns whether the set has a cell, whose coordinates may be any numbers. */
  boolean has(int column, int row) {
    return columns != null
        ? ColumnCells.has(columns, column, row)
        : size.has(column, row) && PackedCells.has(low, high, column * size.rows() + row);
  }

  /** Returns an equal set, to be stored. The JIT would allocate this one if any path stored it. */
  Cells copy() {
    return new Cells(size, low, high, columns, used);
  }

  /** Returns a bit for each row in which a column has a cell. */
  int rowsIn(int column) {
    if (columns != null) {
      return columns[column];
    }
    return PackedCells.bitsFrom(low, high, column * size.rows()) & ((1 << size.rows()) - 1);
  }

  /** Returns the cell at a place in the order, which must be less than the size. */
  Cell get(int place) {
    if (columns == null) {
      int inLow = Long.bitCount(low);
      return size.cell(
          place < inLow ? select(low, place) : Long.SIZE + select(high, place - inLow));
    }
    int column = 0;
    int left = place;
    while (left >= Integer.bitCount(columns[column])) {
      left -= Integer.bitCount(columns[column++]);
    }
    return Cell.of(column, select(columns[column], left));
  }

  /** Returns the place of the set bit that has so many below it, by halving with no branch. */
  private static int select(long word, int below) {
    int place = 0;
    int left = below;
    for (int width = Long.SIZE / 2; width > 0; width /= 2) {
      int count = Long.bitCount((word >>> place) & ((1L << width) - 1));
      int skips = (count - left - 1) >> 31;
      place += width & skips;
      left -= count & skips;
    }
    return place;
  }

  /** Writes the code of a move on each cell, in order, and returns their number. */
  int writeMoves(int colour, int[] moves) {
    int count = 0;
    for (long rest = low; rest != 0; rest &= rest - 1) {
      moves[count++] = (size.cell(Long.numberOfTrailingZeros(rest)).index << 1) | colour;
    }
    for (long rest = high; rest != 0; rest &= rest - 1) {
      moves[count++] =
          (size.cell(Long.SIZE + Long.numberOfTrailingZeros(rest)).index << 1) | colour;
    }
    for (int column = 0; columns != null && column < columns.length; column++) {
      count = Moves.append(column, columns[column], colour, moves, count);
    }
    return count;
  }

  /** Returns the rows of each column, in an array that must not be changed. */
  int[] toColumns() {
    if (columns != null) {
      return columns;
    }
    int[] unpacked = new int[size.columns()];
    for (int column = 0; column < unpacked.length; column++) {
      unpacked[column] = rowsIn(column);
    }
    return unpacked;
  }

  void checkSize(Cells other) {
    checkArgument(
        size.equals(other.size), "cells of a %s board meet those of a %s one", size, other.size);
  }
}
