package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.core.internal.Text;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A place on a board. Columns and rows count from zero, and {@code a1} is (0, 0) at the bottom
 * left. Cells sort by column, then row. Immutable and thread-safe.
 */
public final class Cell implements Comparable<Cell> {
  private static final Cell[] ALL =
      IntStream.range(0, Size.MAX << 5).mapToObj(Cell::new).toArray(Cell[]::new);

  /** The column times 32, plus the row. */
  final int index;

  private Cell(int index) {
    this.index = index;
  }

  /**
   * Returns a cell.
   *
   * @throws IllegalArgumentException unless both numbers are from 0 to 24
   */
  public static Cell of(int column, int row) {
    checkArgument(exists(column, row), "no board has a cell at column %s, row %s", column, row);
    return ALL[column << 5 | row];
  }

  /**
   * Reads a column letter and a row number, such as {@code c3}, in either letter case.
   *
   * @throws NotationException if the text is not a cell from a1 to y25
   */
  public static Cell parse(String text) {
    MoveText read = MoveText.read(text);
    if (read == null || read.colour() != null || !exists(read.column(), read.row())) {
      throw new NotationException(Text.quote(text) + " is not a cell from a1 to y25");
    }
    return of(read.column(), read.row());
  }

  static boolean exists(int column, int row) {
    return column >= 0 && column < Size.MAX && row >= 0 && row < Size.MAX;
  }

  static Cell at(int index) {
    return ALL[index];
  }

  /** Returns the column: 0 for {@code a}, on the left. */
  public int column() {
    return index >> 5;
  }

  /** Returns the row: 0 for {@code 1}, at the bottom. */
  public int row() {
    return index & 31;
  }

  @Override
  public int compareTo(Cell other) {
    return Integer.compare(index, other.index);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Cell that && index == that.index;
  }

  @Override
  public int hashCode() {
    return index;
  }

  /** Returns the form {@code c3}, which {@link #parse} reads. */
  @Override
  public String toString() {
    return (char) ('a' + column()) + Integer.toString(row() + 1);
  }
}
