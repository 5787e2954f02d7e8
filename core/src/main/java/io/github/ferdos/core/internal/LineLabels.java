package io.github.ferdos.core.internal;

import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * A label for each column and row of a grid that does not depend on the order of the lines. Each
 * round of refinement folds in the labels of the lines that cross it.
 */
final class LineLabels {
  /** An odd multiplier for each cell value but the empty one. */
  private static final long[] WEIGHTS =
      LongStream.range(0, 8).map(value -> value == 0 ? 0 : Hashes.mix(value) | 1).toArray();

  private final int columns;
  private final int rows;

  /** The columns' labels, then the rows'. */
  private final long[] labels;

  private final long[] sums;
  private final long[] sorted;
  private final int[] order;
  private final long[] rowHeads;
  private final long[] rowTails;
  private final int[] rowOrder;

  LineLabels(int columns, int rows) {
    this.columns = columns;
    this.rows = rows;
    labels = new long[columns + rows];
    sums = new long[rows];
    sorted = new long[columns];
    order = new int[columns];
    rowHeads = new long[rows];
    rowTails = new long[rows];
    rowOrder = new int[rows];
  }

  /** Labels each line by what it holds and by what the lines that cross it hold. */
  void start(byte[] cells) {
    Arrays.fill(labels, 1);
    round(cells);
    round(cells);
  }

  /** Tells a square grid from its transpose, or returns 0 if the labels cannot. */
  int compareColumnsWithRows() {
    long ofColumns = 0;
    long ofRows = 0;
    for (int i = 0; i < columns; i++) {
      ofColumns += labels[i];
      ofRows += labels[columns + i];
    }
    return Long.compare(ofColumns, ofRows);
  }

  /** Swaps a square grid's column labels with its row labels. */
  void transpose() {
    System.arraycopy(labels, 0, sums, 0, rows);
    System.arraycopy(labels, columns, labels, 0, rows);
    System.arraycopy(sums, 0, labels, columns, rows);
  }

  long[] save() {
    return labels.clone();
  }

  /** Goes back to saved labels and gives one column a label of its own. */
  void singleOut(long[] saved, int column, int depth) {
    System.arraycopy(saved, 0, labels, 0, labels.length);
    labels[column] = Hashes.mix(labels[column] + depth + 1);
  }

  /**
   * Sorts the columns by label, refining for as long as that helps. Returns, as a mask, the first
   * group of columns that share a label though they are not all equal; 0 if there is none.
   */
  int refine(byte[] cells) {
    for (int groups = 0; ; ) {
      int before = groups;
      groups = sortColumns();
      int tied = groups == columns ? 0 : firstTie(cells);
      if (tied == 0 || groups <= before) {
        return tied;
      }
      round(cells);
      round(cells);
    }
  }

  int[] columnOrder() {
    return order.clone();
  }

  /** Writes the grid with its columns in label order and its rows sorted by their content. */
  void arrange(byte[] cells, byte[] image) {
    for (int row = 0; row < rows; row++) {
      // Three bits a cell: 21 cells fill the head, and the rest go in the tail.
      long head = 0;
      long tail = 0;
      for (int i = 0; i < columns; i++) {
        if (i < 21) {
          head = head << 3 | cells[order[i] * rows + row];
        } else {
          tail = tail << 3 | cells[order[i] * rows + row];
        }
      }
      int at = row;
      for (; at > 0 && follows(at - 1, head, tail); at--) {
        rowHeads[at] = rowHeads[at - 1];
        rowTails[at] = rowTails[at - 1];
        rowOrder[at] = rowOrder[at - 1];
      }
      rowHeads[at] = head;
      rowTails[at] = tail;
      rowOrder[at] = row;
    }
    for (int i = 0; i < columns; i++) {
      int from = order[i] * rows;
      for (int row = 0; row < rows; row++) {
        image[i * rows + row] = cells[from + rowOrder[row]];
      }
    }
  }

  /** Writes where each cell of the last arrangement comes from, in the grid or its transpose. */
  void writeSources(boolean transposed, int[] sources) {
    for (int cell = 0; cell < sources.length; cell++) {
      int column = order[cell / rows];
      int row = rowOrder[cell % rows];
      sources[cell] = transposed ? row * rows + column : column * rows + row;
    }
  }

  private boolean follows(int at, long head, long tail) {
    return rowHeads[at] < head || (rowHeads[at] == head && rowTails[at] < tail);
  }

  private void round(byte[] cells) {
    Arrays.fill(sums, 0);
    for (int column = 0; column < columns; column++) {
      long label = labels[column];
      long sum = 0;
      for (int row = 0; row < rows; row++) {
        long weight = WEIGHTS[cells[column * rows + row] & 7];
        sum += weight * labels[columns + row];
        sums[row] += weight * label;
      }
      labels[column] = relabel(label, sum);
    }
    for (int row = 0; row < rows; row++) {
      labels[columns + row] = relabel(labels[columns + row], sums[row]);
    }
  }

  /** An empty line gets the label that sorts last. */
  private static long relabel(long label, long crossing) {
    return crossing == 0 && (label == 1 || label == Long.MAX_VALUE)
        ? Long.MAX_VALUE
        : Hashes.mix(label + crossing);
  }

  /** Returns the number of distinct labels. */
  private int sortColumns() {
    int groups = 0;
    for (int column = 0; column < columns; column++) {
      long label = labels[column];
      int at = column;
      for (; at > 0 && sorted[at - 1] > label; at--) {
        sorted[at] = sorted[at - 1];
        order[at] = order[at - 1];
      }
      groups += at > 0 && sorted[at - 1] == label ? 0 : 1;
      sorted[at] = label;
      order[at] = column;
    }
    return groups;
  }

  private int firstTie(byte[] cells) {
    for (int first = 0, end; first < columns; first = end) {
      int group = 1 << order[first];
      boolean equal = true;
      for (end = first + 1; end < columns && sorted[end] == sorted[first]; end++) {
        int a = order[first] * rows;
        int b = order[end] * rows;
        equal = equal && Arrays.equals(cells, a, a + rows, cells, b, b + rows);
        group |= 1 << order[end];
      }
      if (!equal) {
        return group;
      }
    }
    return 0;
  }
}
