package io.github.ferdos.core;

import io.github.ferdos.core.engine.Moves;
import org.jspecify.annotations.Nullable;

/**
 * Steps between {@link Cells} that are held as a word for each column, with a bit for each row.
 * This form serves any size and any step. No method changes an array that it is given.
 */
final class ColumnCells {
  private ColumnCells() {}

  /**
   * The coordinates may be any numbers: the rows above the board are clear as far as a word goes.
   */
  static boolean has(int[] columns, int column, int row) {
    return column >= 0
        && column < columns.length
        && (row & -Integer.SIZE) == 0
        && (columns[column] >>> row & 1) != 0;
  }

  /** Adds a move's cell, if there are columns. */
  static int @Nullable [] with(int @Nullable [] columns, int move) {
    if (columns == null) {
      return null;
    }
    int[] more = columns.clone();
    more[Moves.column(move)] |= 1 << Moves.row(move);
    return more;
  }

  /**
   * Merges two sets, if they have columns, by masks that keep the cells in the first alone, the
   * second alone, and both.
   */
  static int @Nullable [] merge(
      int @Nullable [] a, int @Nullable [] b, int first, int second, int both) {
    if (a == null || b == null) {
      return null;
    }
    int[] merged = new int[a.length];
    for (int i = 0; i < merged.length; i++) {
      merged[i] = (a[i] & ~b[i] & first) | (b[i] & ~a[i] & second) | (a[i] & b[i] & both);
    }
    return merged;
  }

  static int[] neighbours(int[] from, Size size, Directions to) {
    int[] found = new int[from.length];
    for (int i = 0; i < to.steps.length; i += 2) {
      addStep(from, to.steps[i], to.steps[i + 1], found);
    }
    return onBoard(found, size);
  }

  static int[] beyond(int[] from, int[] runs, Size size, Directions to) {
    int[] found = new int[from.length];
    for (int i = 0; i < to.steps.length; i += 2) {
      addStep(run(from, runs, to.steps[i], to.steps[i + 1]), to.steps[i], to.steps[i + 1], found);
    }
    for (int column = 0; column < found.length; column++) {
      found[column] &= ~runs[column];
    }
    return onBoard(found, size);
  }

  /** A run is enclosed if it is also one that leads back from an end, which is itself in no run. */
  static int[] enclosed(int[] from, int[] runs, int[] ends, Directions to) {
    int[] found = new int[from.length];
    for (int i = 0; i < to.steps.length; i += 2) {
      int[] forth = run(from, runs, to.steps[i], to.steps[i + 1]);
      if (any(forth)) {
        int[] back = run(ends, runs, -to.steps[i], -to.steps[i + 1]);
        for (int column = 0; column < found.length; column++) {
          found[column] |= forth[column] & back[column];
        }
      }
    }
    return found;
  }

  /** Returns the cells of {@code runs} that repeating one step reaches without leaving them. */
  static int[] run(int[] from, int[] runs, int right, int up) {
    int[] run = new int[from.length];
    if (right == 0) {
      for (int column = 0; column < run.length; column++) {
        for (int front = from[column]; (front = shift(front, up) & runs[column]) != 0; ) {
          run[column] |= front;
        }
      }
      return run;
    }
    // Going the step's way, each column is complete before the next needs it.
    int way = Integer.signum(right);
    for (int to = way > 0 ? right : run.length - 1 + right; to >= 0 && to < run.length; to += way) {
      run[to] = shift(from[to - right] | run[to - right], up) & runs[to];
    }
    return run;
  }

  /** Floods by orthogonal directions. It visits only the columns that have gained a cell. */
  static Cells flood(Size size, int[] from, int fromUsed, int[] within, Directions to) {
    // The JIT copies a short array much faster than it clears one.
    int[] found = from.clone();
    int waiting = 0;
    for (int rest = fromUsed; rest != 0; rest &= rest - 1) {
      int column = Integer.numberOfTrailingZeros(rest);
      found[column] = 0;
      waiting |= gain(found, column, from[column] & within[column]);
    }
    int used = 0;
    while (waiting != 0) {
      int column = Integer.numberOfTrailingZeros(waiting);
      used |= waiting;
      waiting &= waiting - 1;
      int rows = floodColumn(found[column], within[column]);
      found[column] = rows;
      int right =
          to.rising ? rows | (rows >>> 1) | (rows << 1) : to.falling ? rows | (rows >>> 1) : rows;
      int left = to.rising ? right : to.falling ? rows | (rows << 1) : rows;
      if (column > 0) {
        waiting |= gain(found, column - 1, left & within[column - 1]);
      }
      if (column + 1 < found.length) {
        waiting |= gain(found, column + 1, right & within[column + 1]);
      }
    }
    return new Cells(size, 0, 0, found, used);
  }

  /** Adds rows to a column, and returns that column's bit if any of them is new. */
  private static int gain(int[] found, int column, int rows) {
    int added = rows & ~found[column];
    found[column] |= added;
    return (-added >>> 31) << column;
  }

  /** Upwards, the carry of an addition runs through a row of ones. Downwards takes steps. */
  private static int floodColumn(int rows, int within) {
    int found = rows | (((within + rows) ^ within) & within);
    int pairs = within & (within >>> 1);
    do {
      found |= (found >>> 1) & within;
      found |= (found >>> 2) & pairs;
    } while (((found >>> 1) & within & ~found) != 0);
    return found;
  }

  private static void addStep(int[] from, int right, int up, int[] found) {
    for (int to = Math.max(0, right); to < found.length + Math.min(0, right); to++) {
      found[to] |= shift(from[to - right], up);
    }
  }

  private static boolean any(int[] columns) {
    int rows = 0;
    for (int column : columns) {
      rows |= column;
    }
    return rows != 0;
  }

  private static int shift(int rows, int up) {
    return (rows << Math.max(0, up)) >>> Math.max(0, -up);
  }

  private static int[] onBoard(int[] columns, Size size) {
    for (int column = 0; column < columns.length; column++) {
      columns[column] &= (1 << size.rows()) - 1;
    }
    return columns;
  }
}
