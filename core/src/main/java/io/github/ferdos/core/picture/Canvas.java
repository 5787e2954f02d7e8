package io.github.ferdos.core.picture;

/**
 * Something that a {@link Picture} can be drawn on, such as an image or a window. Lengths are in
 * pixels from the top left, and colours are {@code 0xRRGGBB}. Each call covers what is beneath it.
 *
 * <p>A picture calls its canvas from one thread. A method that a later release adds will have a
 * default.
 */
public interface Canvas {
  /** Fills a rectangle, given its top left corner. */
  void box(int x, int y, int width, int height, int rgb);

  /** Fills a circle, given its centre. */
  void disc(int x, int y, int radius, int rgb);

  /** Draws a straight line with round ends. */
  void line(int fromX, int fromY, int toX, int toY, int thickness, int rgb);

  /** Writes one line of text, centred on a point. It may hold any characters. */
  void text(String text, int x, int y, int fontSize, int rgb);
}
