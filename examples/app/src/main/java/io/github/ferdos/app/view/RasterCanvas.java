package io.github.ferdos.app.view;

import static java.util.stream.Collectors.toUnmodifiableMap;

import com.google.common.base.Splitter;
import io.github.ferdos.core.picture.Canvas;
import io.github.ferdos.core.picture.Picture;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.Iterator;
import java.util.Map;

/** Draws as pixels, with no display and no fonts. */
final class RasterCanvas implements Canvas {
  private final Graphics2D graphics;

  private RasterCanvas(Graphics2D graphics) {
    this.graphics = graphics;
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
  }

  static BufferedImage render(Picture picture) {
    BufferedImage image =
        new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    picture.draw(new RasterCanvas(graphics));
    graphics.dispose();
    return image;
  }

  @Override
  public void box(int x, int y, int width, int height, int rgb) {
    graphics.setColor(new Color(rgb));
    graphics.fillRect(x, y, width, height);
  }

  @Override
  public void disc(int x, int y, int radius, int rgb) {
    graphics.setColor(new Color(rgb));
    graphics.fillOval(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  @Override
  public void line(int fromX, int fromY, int toX, int toY, int thickness, int rgb) {
    takePen(thickness, rgb);
    graphics.drawLine(fromX, fromY, toX, toY);
  }

  @Override
  public void text(String text, int x, int y, int fontSize, int rgb) {
    double scale = fontSize * 0.7 / Lettering.HEIGHT;
    AffineTransform place = new AffineTransform(scale, 0, 0, scale, x, y);
    takePen(fontSize / 11f, rgb);
    graphics.draw(Lettering.path(text).createTransformedShape(place));
  }

  private void takePen(float thickness, int rgb) {
    graphics.setColor(new Color(rgb));
    graphics.setStroke(new BasicStroke(thickness, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
  }

  /**
   * Digits, Latin letters and common signs as pen strokes. Java's own text drawing fails on a
   * machine with no fonts, and looks different on every other.
   */
  private static final class Lettering {
    /** The height of a digit, in the units of the strokes. */
    static final int HEIGHT = 6;

    private static final double GAP = 1.6;
    private static final double NARROWING = 0.82;

    /**
     * A point is two digits, x and y. Digits reach from y = 0 to the baseline at 6, and small
     * letters from 2. A comma lifts the pen, and a tilde marks the control point of a curve.
     */
    private static final String STROKES =
        """
      0 20 ~00 03 ~06 26 ~46 43 ~40 20
      1 01 20 26
      2 01 ~00 20 ~40 41 ~42 33 06 46
      3 01 ~00 20 ~40 41 ~43 13 ~43 44 ~46 26 ~06 05
      4 36 30 04 44
      5 40 10 03 ~12 22 ~42 44 ~46 26 ~06 05
      6 30 ~00 04 ~06 26 ~46 44 ~42 22 ~02 04
      7 00 40 16
      8 23 ~02 01 ~00 20 ~40 41 ~42 23 ~03 05 ~06 26 ~46 45 ~43 23
      9 16 ~46 42 ~40 20 ~00 02 ~04 24 ~44 42
      a 44 ~42 22 ~02 04 ~06 26 ~46 44,42 46
      b 04 ~02 22 ~42 44 ~46 26 ~06 04,00 06
      c 32 22 ~02 04 ~06 26 36
      d 44 ~42 22 ~02 04 ~06 26 ~46 44,40 46
      e 04 44 ~42 22 ~02 04 ~06 26 36
      f 30 ~10 12 16,02 32
      g 44 ~42 22 ~02 04 ~06 26 ~46 44,42 46 ~48 28 18
      h 00 06,04 ~02 22 ~42 44 46
      i 00 00,02 06
      j 20 20,22 26 ~28 08
      k 00 06,32 04 36
      l 00 06
      m 02 06,03 ~02 22 ~32 33 36,33 ~32 52 ~62 63 66
      n 02 06,04 ~02 22 ~42 44 46
      o 44 ~42 22 ~02 04 ~06 26 ~46 44
      p 04 ~02 22 ~42 44 ~46 26 ~06 04,02 08
      q 44 ~42 22 ~02 04 ~06 26 ~46 44,42 48
      r 02 06,04 ~02 32
      s 32 22 ~02 03 ~04 24 ~34 35 ~36 16 06
      t 11 15 ~16 36,02 32
      u 02 04 ~06 26 ~46 44,42 46
      v 02 26 42
      w 02 16 33 56 62
      x 02 46,42 06
      y 02 26,42 18 08
      z 02 42 06 46
      A 06 20 46,14 34
      B 00 06 26 ~46 45 ~43 23 03,00 20 ~40 41 ~43 23
      C 41 ~40 20 ~00 03 ~06 26 ~46 45
      D 00 06 16 ~46 43 ~40 10 00
      E 40 00 06 46,03 33
      F 40 00 06,03 33
      G 41 ~40 20 ~00 03 ~06 26 ~46 43 23
      H 00 06,40 46,03 43
      I 00 20,10 16,06 26
      J 30 34 ~36 16 ~06 05
      K 00 06,40 03 46
      L 00 06 46
      M 06 00 34 60 66
      N 06 00 46 40
      O 20 ~00 03 ~06 26 36 ~56 53 ~50 30 20
      P 06 00 20 ~40 41 ~43 23 03
      Q 20 ~00 03 ~06 26 36 ~56 53 ~50 30 20,34 57
      R 06 00 20 ~40 41 ~43 23 03,23 46
      S 41 ~40 20 ~00 01 ~03 23 ~43 45 ~46 26 ~06 05
      T 00 40,20 26
      U 00 04 ~06 26 ~46 44 40
      V 00 26 40
      W 00 16 32 56 60
      X 00 46,40 06
      Y 00 23 40,23 26
      Z 00 40 06 46
      + 03 43,21 25
      - 03 33
      = 02 42,04 44
      ! 00 04,06 06
      ? 01 ~00 20 ~40 41 ~42 23 24,26 26
      . 06 06
      , 16 07
      : 02 02,06 06
      / 30 06
      % 40 06,01 01,45 45
      ( 20 ~03 27
      ) 00 ~23 07
      """;

    private static final Map<Integer, Path2D> GLYPHS =
        STROKES
            .lines()
            .collect(
                toUnmodifiableMap(line -> line.codePointAt(0), line -> glyph(line.substring(2))));

    /** Stands for any other character. */
    private static final Path2D BOX = glyph("00 40 46 06 00");

    private Lettering() {}

    /** Returns the pen's path for a text, centred on the origin. */
    static Path2D path(String text) {
      Path2D path = new Path2D.Double();
      double x = 0;
      for (int c : text.codePoints().toArray()) {
        if (c != ' ') {
          Path2D glyph = GLYPHS.getOrDefault(c, BOX);
          path.append(glyph.getPathIterator(AffineTransform.getTranslateInstance(x, 0)), false);
          x += glyph.getBounds2D().getMaxX();
        }
        x += c == ' ' ? 2 * GAP : GAP;
      }
      path.transform(AffineTransform.getTranslateInstance((GAP - x) / 2, -HEIGHT / 2.0));
      return path;
    }

    private static Path2D glyph(String strokes) {
      Path2D glyph = new Path2D.Double();
      for (String stroke : Splitter.on(',').split(strokes)) {
        Iterator<String> points = Splitter.on(' ').split(stroke).iterator();
        String start = points.next();
        glyph.moveTo(x(start), y(start));
        while (points.hasNext()) {
          String point = points.next();
          if (point.startsWith("~")) {
            String end = points.next();
            glyph.quadTo(x(point), y(point), x(end), y(end));
          } else {
            glyph.lineTo(x(point), y(point));
          }
        }
      }
      return glyph;
    }

    private static double x(String point) {
      return (point.charAt(point.length() - 2) - '0') * NARROWING;
    }

    private static double y(String point) {
      return point.charAt(point.length() - 1) - '0';
    }
  }
}
