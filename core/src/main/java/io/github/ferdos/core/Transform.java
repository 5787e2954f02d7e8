package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A way of moving the cells of a board, such as a reflection. {@link Position#symmetries} gives
 * those that change nothing under a game's rules. Immutable and thread-safe.
 */
public final class Transform {
  private final Size size;

  /** For each cell in order, the number of its image. */
  private final int[] images;

  Transform(Size size, int[] images) {
    this.size = size;
    this.images = images;
  }

  /**
   * Returns the transform that moves each cell of a board as a function does.
   *
   * @throws IllegalArgumentException if an image is off the board, or two cells have the same one
   */
  public static Transform of(Size size, UnaryOperator<Cell> image) {
    int[] images = size.cells().stream().map(image).mapToInt(cell -> number(size, cell)).toArray();
    BitSet distinct = new BitSet();
    Arrays.stream(images).forEach(distinct::set);
    checkArgument(distinct.cardinality() == images.length, "two cells have the same image");
    return new Transform(size, images);
  }

  /**
   * Returns a cell's image.
   *
   * @throws IllegalArgumentException if the cell is off the board
   */
  public Cell apply(Cell cell) {
    return size.cell(images[number(size, cell)]);
  }

  /** Returns the move of the same colour on the cell's image. */
  public Move apply(Move move) {
    return Move.of(apply(move.cell()), move.colour());
  }

  /**
   * Returns the board with every stone and blocked cell on its image, and the same memory.
   *
   * @throws IllegalArgumentException if the board has another size
   */
  public Board apply(Board board) {
    checkArgument(board.size().equals(size), "the transform is for %s, not %s", size, board.size());
    byte[] cells = board.toCells();
    byte[] moved = new byte[cells.length];
    for (int cell = 0; cell < cells.length; cell++) {
      moved[images[cell]] = cells[cell];
    }
    return Board.fromCells(size, moved).withMemory(board.memory());
  }

  /** Returns the transform that moves every cell back. */
  public Transform inverse() {
    int[] sources = new int[images.length];
    for (int cell = 0; cell < images.length; cell++) {
      sources[images[cell]] = cell;
    }
    return new Transform(size, sources);
  }

  private static int number(Size size, Cell cell) {
    checkArgument(size.contains(cell), "%s is off the %s board", cell, size);
    return size.number(cell);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Transform that
        && size.equals(that.size)
        && Arrays.equals(images, that.images);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(images);
  }

  /** Returns the images of the cells, in cell order. */
  @Override
  public String toString() {
    return size.cells().stream().map(this::apply).toList().toString();
  }
}
