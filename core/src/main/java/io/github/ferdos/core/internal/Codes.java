package io.github.ferdos.core.internal;

/** A move as a number: five bits of column, five of row, and one of colour, 0 being white. */
public final class Codes {
  private Codes() {}

  /** Returns a move's code. */
  public static int of(int column, int row, int colour) {
    return column << 6 | row << 1 | colour;
  }

  /** Returns a move's column. */
  public static int column(int code) {
    return code >> 6;
  }

  /** Returns a move's row. */
  public static int row(int code) {
    return code >> 1 & 31;
  }

  /** Returns a move's colour. */
  public static int colour(int code) {
    return code & 1;
  }
}
