package io.github.ferdos.core.internal;

import java.util.List;

/**
 * Picks one exact representative of a grid's images under a group of symmetries. A grid is its
 * columns one after another, a value from 0 to 7 for each cell. Not thread-safe.
 */
public interface Canonizer {
  /** Returns the representative, in an array that is valid until the next call. */
  byte[] canonical(byte[] cells);

  /** Returns, for each cell of the representative, the cell that it comes from. */
  int[] sources(byte[] cells);

  /** Returns whether the group is that of {@link #permutations}. */
  default boolean permutes() {
    return this instanceof PermutationCanonizer;
  }

  /** Returns a canonizer for every order of rows and columns, and a square's transposition. */
  static Canonizer permutations(int columns, int rows) {
    return new PermutationCanonizer(columns, rows);
  }

  /** Returns a canonizer for a group of {@link GridMaps}. */
  static Canonizer of(List<int[]> maps) {
    return new MapCanonizer(maps);
  }

  /** Tries each of a group of {@link GridMaps}, and keeps the least image. */
  final class MapCanonizer implements Canonizer {
    private final int[][] maps;
    private final byte[] result;

    MapCanonizer(List<int[]> maps) {
      this.maps = maps.toArray(int[][]::new);
      result = new byte[this.maps[0].length];
    }

    @Override
    public byte[] canonical(byte[] cells) {
      if (maps.length == 1) {
        return cells;
      }
      int[] best = sources(cells);
      for (int i = 0; i < cells.length; i++) {
        result[i] = cells[best[i]];
      }
      return result;
    }

    @Override
    public int[] sources(byte[] cells) {
      int[] best = maps[0];
      for (int next = 1; next < maps.length; next++) {
        int[] map = maps[next];
        int i = 0;
        while (i < cells.length - 1 && cells[map[i]] == cells[best[i]]) {
          i++;
        }
        best = cells[map[i]] < cells[best[i]] ? map : best;
      }
      return best;
    }
  }
}
