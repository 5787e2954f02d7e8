package io.github.ferdos.core.engine;

import com.google.common.primitives.Ints;

/**
 * The cells just beyond each row, in a game of exact rows. A stone there spoils the row for its own
 * colour, by making it too long. Cells are kept as white moves. Immutable and thread-safe.
 *
 * <pre>
 *   e x x x x x e
 * </pre>
 */
final class RowEnds {
  /** For each pattern, its ends: two, or fewer at an edge. */
  private final int[][] ends;

  /** By {@link Moves#cellIndex}: the patterns that it is an end of. */
  private final int[][] ended = new int[Moves.CELLS][0];

  RowEnds(Patterns patterns, int columns, int rows) {
    ends = new int[patterns.count()][0];
    for (int pattern = 0; pattern < ends.length; pattern++) {
      int first = patterns.from(pattern);
      int last = patterns.from(pattern + 1) - 1;
      if (last > first && !patterns.isLosing(patterns.wordOf(pattern))) {
        add(pattern, patterns.cellAt(first + 1), patterns.cellAt(first), columns, rows);
        add(pattern, patterns.cellAt(last - 1), patterns.cellAt(last), columns, rows);
      }
    }
  }

  /** Adds the cell that a step from one cell to another leads on to, if it is on the board. */
  private void add(int pattern, int from, int to, int columns, int rows) {
    int column = 2 * Moves.column(to) - Moves.column(from);
    int row = 2 * Moves.row(to) - Moves.row(from);
    if (column >= 0 && column < columns && row >= 0 && row < rows) {
      int end = Moves.of(column, row, Engine.WHITE);
      ends[pattern] = Ints.concat(ends[pattern], new int[] {end});
      ended[Moves.cellIndex(end)] = Ints.concat(ended[Moves.cellIndex(end)], new int[] {pattern});
    }
  }

  /** Returns a pattern's ends; do not change them. */
  int[] of(int pattern) {
    return ends[pattern];
  }

  /** Returns the patterns that a move's cell is an end of; do not change them. */
  int[] endedBy(int move) {
    return ended[Moves.cellIndex(move)];
  }
}
