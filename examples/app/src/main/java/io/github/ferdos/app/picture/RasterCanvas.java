package io.github.ferdos.app.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;

/** Draws as pixels, with no display and no fonts. */
final class RasterCanvas implements Canvas {
  private final Graphics2D graphics;

  private RasterCanvas(Graphics2D graphics) {
    this.graphics = graphics;
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
  }

  static BufferedImage render(Scene scene) {
    BufferedImage image =
        new BufferedImage(scene.width(), scene.height(), BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    scene.draw(new RasterCanvas(graphics));
    graphics.dispose();
    return image;
  }

  @Override
  public void box(int x, int y, int width, int height, Ink ink) {
    graphics.setColor(new Color(ink.rgb));
    graphics.fillRect(x, y, width, height);
  }

  @Override
  public void disc(int x, int y, int radius, Ink ink) {
    graphics.setColor(new Color(ink.rgb));
    graphics.fillOval(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  @Override
  public void label(String text, int x, int y, int fontSize, Ink ink) {
    double scale = fontSize * 0.7 / Lettering.HEIGHT;
    AffineTransform place = new AffineTransform(scale, 0, 0, scale, x, y);
    graphics.setColor(new Color(ink.rgb));
    graphics.setStroke(
        new BasicStroke(fontSize / 11f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    graphics.draw(Lettering.path(text).createTransformedShape(place));
  }
}
