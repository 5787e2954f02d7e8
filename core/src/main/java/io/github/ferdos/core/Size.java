package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.github.ferdos.core.internal.Text;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A board's columns and rows, each from 2 to 25. Immutable and thread-safe. */
public final class Size {
  static final int MIN = 2;
  static final int MAX = 25;
  private static final Pattern TEXT = Pattern.compile("(\\d{1,9})(?: ?[x×] ?(\\d{1,9}))?");

  /**
   * Each size is made once, when it is first needed, since it holds tables for its {@link Cells}.
   */
  private static final AtomicReferenceArray<@Nullable Size> ALL =
      new AtomicReferenceArray<>((MAX + 1) * (MAX + 1));

  private final int columns;
  private final int rows;
  private final Cell[] cells;
  private final Cells all;

  /** The columns and then the rows. */
  private final Cells[] lines;

  /** Unless the cells are packed: the columns of each cell on its own. */
  private final int[][] singles;

  // If the cells are packed: all but the bottom row, and all but that and the top.
  final long raisedLow;
  final long raisedHigh;
  final long innerLow;

  /** Whether neither side is longer than 8. */
  final boolean small;

  private Size(int columns, int rows) {
    this.columns = columns;
    this.rows = rows;
    cells = new Cell[columns * rows];
    Arrays.setAll(cells, number -> Cell.of(number / rows, number % rows));
    all = Cells.of(this, cells);
    lines = new Cells[columns + rows];
    Arrays.setAll(lines, this::newLine);
    singles = new int[isPacked() ? 0 : cells.length][columns];
    for (int number = 0; number < singles.length; number++) {
      singles[number][number / rows] = 1 << (number % rows);
    }
    Cells raised = all.minus(line(columns));

    raisedLow = raised.low;
    raisedHigh = raised.high;
    innerLow = raised.minus(line(columns + rows - 1)).low;

    small = Math.max(columns, rows) <= 8;
  }

  /**
   * Returns a square size.
   *
   * @throws IllegalArgumentException unless the side is from 2 to 25
   */
  public static Size of(int side) {
    return of(side, side);
  }

  /**
   * Returns a size.
   *
   * @throws IllegalArgumentException unless both sides are from 2 to 25
   */
  public static Size of(int columns, int rows) {
    checkArgument(
        fits(columns) && fits(rows), "size %sx%s: each side must be from 2 to 25", columns, rows);
    int index = columns * (MAX + 1) + rows;
    if (ALL.get(index) == null) {
      ALL.compareAndSet(index, null, new Size(columns, rows));
    }
    return requireNonNull(ALL.get(index));
  }

  /**
   * Reads {@code 5} or {@code 7x5} (columns by rows).
   *
   * @throws NotationException if the text is not a size from 2x2 to 25x25
   */
  public static Size parse(String text) {
    Matcher parts = TEXT.matcher(Text.fold(text));
    if (parts.matches()) {
      int columns = Integer.parseInt(parts.group(1));
      int rows = parts.group(2) == null ? columns : Integer.parseInt(parts.group(2));
      if (fits(columns) && fits(rows)) {
        return of(columns, rows);
      }
    }
    throw new NotationException(
        Text.quote(text) + " is not a size; write 5 or 7x5, with each side from 2 to 25");
  }

  private static boolean fits(int side) {
    return side >= MIN && side <= MAX;
  }

  /** Returns the width. */
  public int columns() {
    return columns;
  }

  /** Returns the height. */
  public int rows() {
    return rows;
  }

  /** Returns the number of cells. */
  public int area() {
    return columns * rows;
  }

  /** Returns whether the cell lies on a board of this size. */
  public boolean contains(Cell cell) {
    return cell.column() < columns && cell.row() < rows;
  }

  /** Returns every cell in order: a1, a2, and so on. */
  public List<Cell> cells() {
    return ImmutableList.copyOf(cells);
  }

  boolean has(int column, int row) {
    return column >= 0 && column < columns && row >= 0 && row < rows;
  }

  /** Returns whether this size's {@link Cells} fit in two words. */
  boolean isPacked() {
    return cells.length <= 2 * Long.SIZE;
  }

  /** Returns a cell's place in the order. */
  int number(Cell cell) {
    return cell.column() * rows + cell.row();
  }

  Cell cell(int number) {
    return cells[number];
  }

  Cells all() {
    return all;
  }

  /** Returns the columns of a set of one cell, which must be on the board. */
  int[] columnsOf(Cell cell) {
    return singles[number(cell)];
  }

  /** Returns a column, or from the number of columns on, a row. */
  Cells line(int index) {
    return lines[index];
  }

  private Cells newLine(int index) {
    int[] bits = new int[columns];
    Arrays.setAll(
        bits, i -> index >= columns ? 1 << (index - columns) : i == index ? (1 << rows) - 1 : 0);
    return Cells.ofColumns(this, bits);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return columns * 32 + rows;
  }

  /** Returns the form {@code 7x5}, which {@link #parse} reads. */
  @Override
  public String toString() {
    return columns + "x" + rows;
  }
}
