package io.github.ferdos.core.internal;

/**
 * Picks one exact representative of a grid's images under a group of symmetries. A grid is its
 * columns one after another, a value from 0 to 7 for each cell. Not thread-safe.
 */
public interface Canonizer {
  /** Returns the representative, in an array that is valid until the next call. */
  byte[] canonical(byte[] cells);

  /** Returns a canonizer for every order of rows and columns, and a square's transposition. */
  static Canonizer permutations(int columns, int rows) {
    return new PermutationCanonizer(columns, rows);
  }

  /** Returns a canonizer for swapping left and right. */
  static Canonizer mirror(int columns, int rows) {
    return new ReflectionCanonizer(columns, rows, 2);
  }

  /** Returns a canonizer for all the turns and reflections that keep the grid's shape. */
  static Canonizer square(int columns, int rows) {
    return new ReflectionCanonizer(columns, rows, columns == rows ? 8 : 4);
  }
}
