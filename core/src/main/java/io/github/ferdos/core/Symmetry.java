package io.github.ferdos.core;

import io.github.ferdos.core.internal.GridMaps;
import java.util.Arrays;
import java.util.List;

/**
 * The ways of moving a board's cells that change nothing under some {@link Rules}. {@link #SQUARE}
 * includes the constants before it, and {@link #PERMUTATIONS} includes all. Immutable and
 * thread-safe; compare constants with {@code equals}. Later releases may add constants.
 */
public final class Symmetry {
  /** No two boards count as the same. */
  public static final Symmetry NONE = new Symmetry("none", 0);

  /** Left and right may be swapped. */
  public static final Symmetry MIRROR = new Symmetry("mirror", 0, 1);

  /** The board may be turned upside down, which swaps both left and right, and top and bottom. */
  public static final Symmetry HALF_TURN = new Symmetry("half turn", 0, 3);

  /** The square's eight turns and reflections; on an oblong board, the four that keep its shape. */
  public static final Symmetry SQUARE = new Symmetry("square", 0, 1, 2, 3, 4, 5, 6, 7);

  /** Rows and columns may be put in any order, and a square board may be transposed. */
  public static final Symmetry PERMUTATIONS = new Symmetry("permutations", 0, 1, 2, 3, 4, 5, 6, 7);

  private final String name;

  /** Places in {@link GridMaps#reflections}. */
  private final int[] reflections;

  private Symmetry(String name, int... reflections) {
    this.name = name;
    this.reflections = reflections;
  }

  /** Returns the turns and reflections that this allows on a grid, the identity first. */
  List<int[]> reflections(GridMaps grid) {
    List<int[]> all = grid.reflections();
    return Arrays.stream(reflections).filter(i -> i < all.size()).mapToObj(all::get).toList();
  }

  @Override
  public String toString() {
    return name;
  }
}
