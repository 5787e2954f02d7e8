package io.github.ferdos.core.picture;

import com.google.common.xml.XmlEscapers;
import java.util.Locale;

/** Draws as SVG elements. */
final class SvgCanvas implements Canvas {
  private final StringBuilder svg = new StringBuilder();

  private SvgCanvas() {}

  /** Returns a whole document. The title is what a screen reader says. */
  static String render(Picture picture, String title) {
    SvgCanvas canvas = new SvgCanvas();
    canvas.add(
        """
        <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" \
        role="img" font-family="sans-serif" text-anchor="middle" stroke-linecap="round">
        <title>%3$s</title>\
        """,
        picture.width(), picture.height(), escape(title));
    picture.draw(canvas);
    canvas.add("</svg>");
    return canvas.svg.toString();
  }

  @Override
  public void box(int x, int y, int width, int height, int rgb) {
    add(
        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06x\"/>",
        x, y, width, height, rgb);
  }

  @Override
  public void disc(int x, int y, int radius, int rgb) {
    add("<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"#%06x\"/>", x, y, radius, rgb);
  }

  @Override
  public void line(int fromX, int fromY, int toX, int toY, int thickness, int rgb) {
    add(
        "<line x1=\"%d\" y1=\"%d\" x2=\"%d\" y2=\"%d\" stroke-width=\"%d\" stroke=\"#%06x\"/>",
        fromX, fromY, toX, toY, thickness, rgb);
  }

  @Override
  public void text(String text, int x, int y, int fontSize, int rgb) {
    int baseline = y + Math.round(fontSize * 0.35f);
    add(
        "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"#%06x\">%s</text>",
        x, baseline, fontSize, rgb, escape(text));
  }

  /** XML has no way to write half of a surrogate pair, which the escaper lets through. */
  private static String escape(String text) {
    return XmlEscapers.xmlContentEscaper().escape(text.replaceAll("\\p{Cs}", "\uFFFD"));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not a dependency of ours.
  private void add(String element, Object... values) {
    svg.append(String.format(Locale.ROOT, element, values)).append('\n');
  }
}
