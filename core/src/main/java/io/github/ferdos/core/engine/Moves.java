package io.github.ferdos.core.engine;

/**
 * A move as a number, which is also the code that a cursor shows. Codes sort as moves do.
 *
 * <pre>
 *   bit   10 . . . 6   5 . . . 1   0
 *           column        row      colour, 0 being white
 * </pre>
 */
public final class Moves {
  /** The number of bits in a code. */
  public static final int BITS = 11;

  /** A code has room for this many columns or rows, so an array by line has this length. */
  public static final int LINES = 32;

  /** The length of an array by {@link #cellIndex}. */
  public static final int CELLS = LINES * LINES;

  private Moves() {}

  /** Returns a move's code. */
  public static int of(int column, int row, int colour) {
    return (column << 6) | (row << 1) | colour;
  }

  /** Returns a move's column. */
  public static int column(int move) {
    return move >> 6;
  }

  /** Returns a move's row. */
  public static int row(int move) {
    return (move >> 1) & 31;
  }

  /** Returns the place of a move's cell in an array of {@link #CELLS}, whatever the board. */
  public static int cellIndex(int move) {
    return move >> 1;
  }

  /** Returns a move's colour. */
  public static int colour(int move) {
    return move & 1;
  }

  /** Appends a move for each row in the mask, and returns the new count. */
  public static int append(int column, int rows, int colour, int[] moves, int count) {
    int end = count;
    for (int rest = rows; rest != 0; rest &= rest - 1) {
      moves[end++] = of(column, Integer.numberOfTrailingZeros(rest), colour);
    }
    return end;
  }
}
