package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.core.internal.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Four cells on the corners of a rectangle that follows the grid. Immutable and thread-safe. */
public final class Rectangle {
  private final Cell low;
  private final Cell high;

  private Rectangle(Cell low, Cell high) {
    this.low = low;
    this.high = high;
  }

  /**
   * Returns the rectangle with these two opposite corners.
   *
   * @throws IllegalArgumentException if they share a row or a column
   */
  public static Rectangle of(Cell a, Cell b) {
    checkArgument(a.column() != b.column() && a.row() != b.row(), "%s and %s share a line", a, b);
    return new Rectangle(
        Cell.of(Math.min(a.column(), b.column()), Math.min(a.row(), b.row())),
        Cell.of(Math.max(a.column(), b.column()), Math.max(a.row(), b.row())));
  }

  /**
   * Reads two opposite corners, such as {@code a1-c3}.
   *
   * @throws IllegalArgumentException if the text is not a rectangle
   */
  public static Rectangle parse(String text) {
    int dash = text.indexOf('-');
    if (dash < 0) {
      throw new NotationException(Text.quote(text) + " is not a rectangle, such as a1-c3");
    }
    return of(Cell.parse(text.substring(0, dash)), Cell.parse(text.substring(dash + 1)));
  }

  /** Returns the corners in cell order: bottom left, top left, bottom right, top right. */
  public List<Cell> corners() {
    return List.of(low, Cell.of(low.column(), high.row()), Cell.of(high.column(), low.row()), high);
  }

  /** Returns the distance between the two columns, at least 1. */
  public int width() {
    return high.column() - low.column();
  }

  /** Returns the distance between the two rows, at least 1. */
  public int height() {
    return high.row() - low.row();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rectangle that && low.equals(that.low) && high.equals(that.high);
  }

  @Override
  public int hashCode() {
    return low.index << 10 | high.index;
  }

  /** Returns the form {@code a1-c3}, which {@link #parse} reads. */
  @Override
  public String toString() {
    return low + "-" + high;
  }
}
