package io.github.ferdos.app.picture;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.WritableRaster;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A GIF's colours: the inks, and the blends along smoothed edges. The same in every frame. */
final class Palette {
  private static final int STEPS = 24;
  private static final IndexColorModel COLOURS = colours();

  private Palette() {}

  /** Returns the image in the nearest colours. Drawing it onto an indexed image would dither. */
  static BufferedImage reduce(BufferedImage image) {
    BufferedImage reduced =
        new BufferedImage(
            image.getWidth(), image.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, COLOURS);
    WritableRaster raster = reduced.getRaster();
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        raster.setDataElements(x, y, COLOURS.getDataElements(image.getRGB(x, y), null));
      }
    }
    return reduced;
  }

  private static IndexColorModel colours() {
    int[] inks = Arrays.stream(Ink.values()).mapToInt(ink -> ink.rgb).toArray();
    IntStream.Builder blends = IntStream.builder();
    for (int i = 0; i < inks.length; i++) {
      for (int j = 0; j < i; j++) {
        for (int step = 0; step <= STEPS; step++) {
          blends.add(blend(inks[i], inks[j], step));
        }
      }
    }
    int[] rgb = Arrays.copyOf(blends.build().toArray(), 256);
    return new IndexColorModel(8, rgb.length, rgb, 0, false, -1, DataBuffer.TYPE_BYTE);
  }

  private static int blend(int from, int to, int step) {
    int rgb = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      rgb |=
          ((from >> shift & 0xff) * (STEPS - step) + (to >> shift & 0xff) * step) / STEPS << shift;
    }
    return rgb;
  }
}
