package io.github.ferdos.core.engine;

import static java.lang.Integer.numberOfTrailingZeros;

/**
 * Each colour's stones, as a bit mask for every column and again for every row. Bit 0 is row 1 or
 * column a:
 *
 * <pre>
 *   3 | O . .     inRow 001
 *   2 | . . .     inRow 000
 *   1 | O . O     inRow 101
 *       a b c
 *   inColumn 101, 000, 001
 * </pre>
 *
 * <p>Two lines are <em>linked</em> if a crossing line has a stone in both: here columns a and c,
 * and rows 1 and 3. A rectangle is two lines that are linked twice. Masking an index by its array's
 * length spares the bounds check.
 */
public final class Bitboards {
  /** The distance between the two colours' halves of an array. Entry 32 of each half stays zero. */
  private static final int HALF = 64;

  /** At {@code colour * HALF + column}: the rows in which that column holds that colour. */
  private final int[] columns = new int[2 * HALF];

  /** At {@code colour * HALF + row}: the columns in which that row holds that colour. */
  private final int[] rows = new int[2 * HALF];

  Bitboards() {}

  /** Puts a stone on an empty cell, or takes it off again. */
  void toggle(int move) {
    int base = Moves.colour(move) * HALF;
    int column = Moves.column(move);
    int row = Moves.row(move);
    columns[(base + column) & (columns.length - 1)] ^= 1 << row;
    rows[(base + row) & (rows.length - 1)] ^= 1 << column;
  }

  /** Returns the rows in which this column holds this colour. */
  public int inColumn(int colour, int column) {
    return columns[(colour * HALF + column) & (columns.length - 1)];
  }

  /** Returns the columns in which this row holds this colour. */
  public int inRow(int colour, int row) {
    return rows[(colour * HALF + row) & (rows.length - 1)];
  }

  /** Returns the rows in which any of these columns holds this colour. */
  public int inAnyColumn(int colour, int columnMask) {
    return union(columns, colour * HALF, columnMask);
  }

  /** Returns the columns in which any of these rows holds this colour. */
  public int inAnyRow(int colour, int rowMask) {
    return union(rows, colour * HALF, rowMask);
  }

  /**
   * Returns the union of the lines that a mask selects. The first three are read blindly, a missing
   * one from entry 32, because a loop of unpredictable length costs more than the reads.
   */
  private static int union(int[] lines, int base, int mask) {
    int wrap = lines.length - 1; // A power of two less one, which spares the bounds checks.
    int second = mask & (mask - 1);
    int third = second & (second - 1);
    int union =
        lines[(base + numberOfTrailingZeros(mask)) & wrap]
            | lines[(base + numberOfTrailingZeros(second)) & wrap]
            | lines[(base + numberOfTrailingZeros(third)) & wrap];
    for (int rest = third & (third - 1); rest != 0; rest &= rest - 1) {
      union |= lines[(base + numberOfTrailingZeros(rest)) & wrap];
    }
    return union;
  }
}
