package io.github.ferdos.app.picture;

import io.github.ferdos.core.picture.Canvas;
import io.github.ferdos.core.picture.Picture;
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
}
