package io.github.ferdos.core.internal;

import static java.lang.Integer.numberOfTrailingZeros;

import java.util.Arrays;

/** A mutable board kept twice over, by columns and by rows. Colours are 0 (white) and 1. */
public final class Bitboards {
  /** The distance between the two colours' halves of an array. Entry 32 of each half stays zero. */
  public static final int HALF = 64;

  /** At {@code colour * HALF + column}: the rows in which that column holds that colour. */
  public final int[] columns = new int[2 * HALF];

  /** At {@code colour * HALF + row}: the columns in which that row holds that colour. */
  public final int[] rows = new int[2 * HALF];

  /** For each column, its empty rows. */
  public final int[] empty = new int[32];

  /** Creates an empty board. */
  public Bitboards(int width, int height) {
    Arrays.fill(empty, 0, width, (1 << height) - 1);
  }

  /** Puts a stone on an empty cell, or takes it off again. */
  public void toggle(int move) {
    int base = Codes.colour(move) * HALF;
    int column = Codes.column(move);
    int row = Codes.row(move);
    columns[base + column] ^= 1 << row;
    rows[base + row] ^= 1 << column;
    empty[column] ^= 1 << row;
  }

  /** Returns whether a move, not yet made, would complete a rectangle. */
  public boolean completes(int move) {
    int colour = Codes.colour(move);
    return (rowsLinkedTo(colour, Codes.row(move)) & inColumn(colour, Codes.column(move))) != 0;
  }

  /** Returns the rows of this column in which a stone would complete a rectangle. */
  public int threats(int colour, int column) {
    return union(columns, colour * HALF, columnsLinkedTo(colour, column)) & empty[column];
  }

  /** Returns the rows in which this column holds this colour. */
  public int inColumn(int colour, int column) {
    return columns[colour * HALF + column];
  }

  /** Returns the columns in which this row holds this colour. */
  public int inRow(int colour, int row) {
    return rows[colour * HALF + row];
  }

  /** Returns the rows that have a stone in the same column as one of this row's. */
  public int rowsLinkedTo(int colour, int row) {
    return union(columns, colour * HALF, inRow(colour, row));
  }

  /** Returns the columns that have a stone in the same row as one of this column's. */
  public int columnsLinkedTo(int colour, int column) {
    return union(rows, colour * HALF, inColumn(colour, column));
  }

  /**
   * Returns the union of the lines that a mask selects. The first three are read blindly, a missing
   * one from entry 32, because a loop of unpredictable length costs more than the reads.
   */
  public static int union(int[] lines, int base, int mask) {
    int wrap = lines.length - 1; // A power of two less one, which spares the bounds checks.
    int second = mask & (mask - 1);
    int third = second & (second - 1);
    int union =
        lines[base + numberOfTrailingZeros(mask) & wrap]
            | lines[base + numberOfTrailingZeros(second) & wrap]
            | lines[base + numberOfTrailingZeros(third) & wrap];
    for (int rest = third & (third - 1); rest != 0; rest &= rest - 1) {
      union |= lines[base + numberOfTrailingZeros(rest) & wrap];
    }
    return union;
  }
}
