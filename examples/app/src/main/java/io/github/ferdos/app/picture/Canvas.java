package io.github.ferdos.app.picture;

/** Something to draw on. Lengths are in pixels, from the top left. */
interface Canvas {
  void box(int x, int y, int width, int height, Ink ink);

  void disc(int x, int y, int radius, Ink ink);

  /** Writes digits, small letters and spaces, centred on a point. */
  void label(String text, int x, int y, int fontSize, Ink ink);
}
