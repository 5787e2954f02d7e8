package io.github.ferdos.core.internal;

import java.util.List;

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
