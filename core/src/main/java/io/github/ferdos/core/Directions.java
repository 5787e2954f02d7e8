package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The steps by which {@link Cells} are neighbours, are joined, or lie in a line. Immutable and
 * thread-safe.
 *
 * <pre>
 *   ORTHOGONAL    HEXAGONAL     ALL       of(1, 0)
 *     . x .         x x .      x x x       . . .
 *     x o x         x o x      x o x       . o x
 *     . x .         . x x      x x x       . . .
 * </pre>
 */
public final class Directions {
  /** Up, down, left and right. */
  public static final Directions ORTHOGONAL = new Directions(0, 1, 0, -1, 1, 0, -1, 0);

  /**
   * Those four, and (+1, −1) and (−1, +1): the cells that a {@linkplain Variant#isHexagonal
   * hexagon} touches.
   */
  public static final Directions HEXAGONAL = new Directions(0, 1, 0, -1, 1, 0, -1, 0, 1, -1, -1, 1);

  /** The four orthogonal steps and the four diagonal ones. */
  public static final Directions ALL =
      new Directions(0, 1, 0, -1, 1, 0, -1, 0, 1, -1, -1, 1, 1, 1, -1, -1);

  /** The columns and then the rows of each step. */
  final int[] steps;

  /** Whether every step goes to one of the eight cells around. */
  final boolean adjacent;

  /** Whether this is one of the constants, which have every orthogonal step and perhaps more. */
  final boolean orthogonal;

  // Whether they also have both steps along the diagonal that falls to the right, and that rises.
  final boolean falling;
  final boolean rising;

  private Directions(int... steps) {
    this.steps = steps;
    adjacent = Math.abs(steps[0]) <= 1 && Math.abs(steps[1]) <= 1;
    orthogonal = steps.length >= 2 * 4;
    falling = steps.length >= 2 * 6;
    rising = steps.length >= 2 * 8;
  }

  /**
   * Returns one step, so many columns to the right and rows up, without its opposite. It may be a
   * leap, such as a knight's (1, 2).
   *
   * @throws IllegalArgumentException if both numbers are 0, or one is not from −24 to 24
   */
  public static Directions of(int columns, int rows) {
    checkArgument(
        (columns != 0 || rows != 0) && Cell.exists(Math.abs(columns), Math.abs(rows)),
        "(%s, %s) is not a step to another cell of any board",
        columns,
        rows);
    return new Directions(columns, rows);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Directions that && Arrays.equals(steps, that.steps);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(steps);
  }

  /** Returns the steps, such as {@code (1, 0)}. */
  @Override
  public String toString() {
    return IntStream.range(0, steps.length / 2)
        .mapToObj(i -> "(" + steps[2 * i] + ", " + steps[2 * i + 1] + ")")
        .collect(joining(" "));
  }
}
