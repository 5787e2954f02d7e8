package io.github.ferdos.core.internal;

/** Tries each of a few reflections and keeps the least image. */
final class ReflectionCanonizer implements Canonizer {
  /** For each image, the cell that each of its cells comes from. */
  private final int[][] sources;

  private final byte[] result;

  /** In an image's number, bit 0 swaps left and right, bit 1 top and bottom, bit 2 the axes. */
  ReflectionCanonizer(int columns, int rows, int images) {
    sources = new int[images][columns * rows];
    result = new byte[columns * rows];
    for (int image = 0; image < images; image++) {
      for (int cell = 0; cell < result.length; cell++) {
        int column = (image & 1) == 0 ? cell / rows : columns - 1 - cell / rows;
        int row = (image & 2) == 0 ? cell % rows : rows - 1 - cell % rows;
        sources[image][cell] = (image & 4) == 0 ? column * rows + row : row * rows + column;
      }
    }
  }

  @Override
  public byte[] canonical(byte[] cells) {
    int[] best = sources[0];
    for (int[] source : sources) {
      int i = 0;
      while (i < cells.length - 1 && cells[source[i]] == cells[best[i]]) {
        i++;
      }
      best = cells[source[i]] < cells[best[i]] ? source : best;
    }
    for (int i = 0; i < cells.length; i++) {
      result[i] = cells[best[i]];
    }
    return result;
  }
}
