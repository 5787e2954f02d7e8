package io.github.ferdos.core.shape;

/** The size of a board. */
public record Grid(int columns, int rows) {
  /** The most columns or rows that a board has. */
  static final int MAX = 25;

  @Override
  public String toString() {
    return columns + "x" + rows;
  }
}
