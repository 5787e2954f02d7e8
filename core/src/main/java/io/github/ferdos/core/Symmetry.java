package io.github.ferdos.core;

/**
 * The ways of moving a board's cells that change nothing under some {@link Rules}. Each constant
 * includes those before it. Immutable and thread-safe; compare constants with {@code equals}. Later
 * releases may add constants.
 */
public final class Symmetry {
  /** No two boards count as the same. */
  public static final Symmetry NONE = new Symmetry("none");

  /** Left and right may be swapped. */
  public static final Symmetry MIRROR = new Symmetry("mirror");

  /** The square's eight turns and reflections; on an oblong board, the four that keep its shape. */
  public static final Symmetry SQUARE = new Symmetry("square");

  /** Rows and columns may be put in any order, and a square board may be transposed. */
  public static final Symmetry PERMUTATIONS = new Symmetry("permutations");

  private final String name;

  private Symmetry(String name) {
    this.name = name;
  }

  @Override
  public String toString() {
    return name;
  }
}
