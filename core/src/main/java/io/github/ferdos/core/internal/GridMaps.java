package io.github.ferdos.core.internal;

import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Transform;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Ways of moving the cells of a grid. A map is an array with the image of each cell, and cells are
 * numbered up each column in turn.
 */
public record GridMaps(int columns, int rows) {
  /** Returns the map that moves columns and rows, each on their own. */
  public int[] of(IntUnaryOperator column, IntUnaryOperator row) {
    return IntStream.range(0, columns * rows)
        .map(cell -> column.applyAsInt(cell / rows) * rows + row.applyAsInt(cell % rows))
        .toArray();
  }

  /** Returns the map that slides the grid, with what leaves one edge coming in at the other. */
  public int[] shift(int right, int up) {
    return of(column -> (column + right) % columns, row -> (row + up) % rows);
  }

  /**
   * Returns the turns and reflections that keep the grid's shape: the identity, the swap of left
   * and right, and then the others. Those at 1, 2 and 4 generate them all.
   */
  public List<int[]> reflections() {
    return IntStream.range(0, columns == rows ? 8 : 4).mapToObj(this::reflection).toList();
  }

  /** Returns the map that applies one map and then another. */
  public static int[] compose(int[] first, int[] second) {
    return IntStream.of(first).map(cell -> second[cell]).toArray();
  }

  /** In the number, bit 0 swaps left and right, bit 1 top and bottom, and bit 2 the axes. */
  private int[] reflection(int number) {
    int[] map = new int[columns * rows];
    for (int cell = 0; cell < map.length; cell++) {
      int column = (number & 1) == 0 ? cell / rows : columns - 1 - cell / rows;
      int row = (number & 2) == 0 ? cell % rows : rows - 1 - cell % rows;
      map[cell] = (number & 4) == 0 ? column * rows + row : row * rows + column;
    }
    return map;
  }

  /** Returns a transform that puts the columns, and the rows, in a random order. */
  public static Transform reordering(Size size, Random random) {
    List<Integer> columns = shuffled(size.columns(), random);
    List<Integer> rows = shuffled(size.rows(), random);
    return Transform.of(size, cell -> Cell.of(columns.get(cell.column()), rows.get(cell.row())));
  }

  private static List<Integer> shuffled(int count, Random random) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(order, random);
    return order;
  }
}
