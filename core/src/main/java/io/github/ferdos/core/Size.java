package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import io.github.ferdos.core.internal.Text;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A board's columns and rows, each from 2 to 25. Immutable and thread-safe. */
public final class Size {
  static final int MIN = 2;
  static final int MAX = 25;
  private static final Pattern TEXT = Pattern.compile("(\\d{1,9})(?: ?[x×] ?(\\d{1,9}))?");

  private final int columns;
  private final int rows;

  private Size(int columns, int rows) {
    this.columns = columns;
    this.rows = rows;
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
    return new Size(columns, rows);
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
        return new Size(columns, rows);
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
    ImmutableList.Builder<Cell> cells = ImmutableList.builderWithExpectedSize(area());
    for (int i = 0; i < area(); i++) {
      cells.add(Cell.of(i / rows, i % rows));
    }
    return cells.build();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Size that && columns == that.columns && rows == that.rows;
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
