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
    if (to.orthogonal) {
      sweep(from, runs, 1, to.rising, to.falling, found);
      sweep(from, runs, -1, to.falling, to.rising, found);
    } else {
      addStep(run(from, runs, to.steps[0], to.steps[1]), to.steps[0], to.steps[1], found);
    }
    for (int column = 0; column < found.length; column++) {
      int own = to.orthogonal ? beyondInColumn(from[column], runs[column]) : 0;
      found[column] = (found[column] | own) & ~runs[column];
    }
    return onBoard(found, size);
  }

  /**
   * Goes across the board one way, and adds the cells that are one step on from a run: along the
   * rows, and along the diagonals that go up or down that way.
   */
  private static void sweep(
      int[] from, int[] runs, int way, boolean up, boolean down, int[] found) {
    int level = 0;
    int climbing = 0;
    int sinking = 0;
    int before = 0;
    for (int at = way > 0 ? 0 : found.length - 1; at >= 0 && at < found.length; at += way) {
      found[at] |= level | (climbing << 1) | (sinking >>> 1);
      level = (level | before) & runs[at];
      climbing = up ? ((climbing | before) << 1) & runs[at] : 0;
      sinking = down ? ((sinking | before) >>> 1) & runs[at] : 0;
      before = from[at];
    }
  }

  /** Upwards, the carry of an addition lands past a run. */
  private static int beyondInColumn(int from, int runs) {
    int down = downwards((from >>> 1) & runs, runs);
    return (runs + ((from << 1) & runs)) | (down >>> 1);
  }

  /**
   * Follows each step out from each column that has a cell, and back from any end that it meets.
   */
  static int[] enclosed(int[] from, int[] runs, int[] ends, Directions to) {
    int[] found = new int[from.length];
    for (int start = 0; start < from.length; start++) {
      for (int i = 0; from[start] != 0 && i < to.steps.length; i += 2) {
        int right = to.steps[i];
        int up = to.steps[i + 1];
        int front = from[start];
        for (int at = start + right, passed = 0;
            front != 0 && at >= 0 && at < from.length;
            at += right, passed++) {
          front = shift(front, up);
          int closed = front & ends[at] & ~runs[at];
          for (int back = 1; closed != 0 && back <= passed; back++) {
            closed = shift(closed, -up);
            found[at - back * right] |= closed;
          }
          front &= runs[at];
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

  /** Upwards, the carry of an addition runs through a row of ones. */
  private static int floodColumn(int rows, int within) {
    return downwards(rows | (((within + rows) ^ within) & within), within);
  }

  /** Returns some rows of {@code within}, and those below them with no gap between. */
  private static int downwards(int rows, int within) {
    int found = rows;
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
