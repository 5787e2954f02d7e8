package io.github.ferdos.app.picture;

import com.google.common.primitives.Ints;
import io.github.ferdos.core.picture.Picture;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.awt.image.WritableRaster;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A GIF's colours: the inks, and the blends along smoothed edges. The same in every frame. */
final class Palette {
  private static final int SIZE = 256;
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
    int[] inks = Ints.toArray(Picture.palette());
    int steps = (SIZE / (inks.length * (inks.length - 1) / 2)) - 1;
    IntStream.Builder blends = IntStream.builder();
    for (int i = 0; i < inks.length; i++) {
      for (int j = 0; j < i; j++) {
        for (int step = 0; step <= steps; step++) {
          blends.add(blend(inks[i], inks[j], step, steps));
        }
      }
    }
    int[] rgb = Arrays.copyOf(blends.build().toArray(), SIZE);
    return new IndexColorModel(8, rgb.length, rgb, 0, false, -1, DataBuffer.TYPE_BYTE);
  }

  private static int blend(int from, int to, int step, int steps) {
    int rgb = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int sum = (((from >> shift) & 0xff) * (steps - step)) + (((to >> shift) & 0xff) * step);
      rgb |= (sum / steps) << shift;
    }
    return rgb;
  }
}
