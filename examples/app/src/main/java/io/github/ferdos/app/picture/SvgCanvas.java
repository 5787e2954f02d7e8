package io.github.ferdos.app.picture;

import com.google.common.xml.XmlEscapers;
import java.util.Locale;

/** Draws as SVG elements. */
final class SvgCanvas implements Canvas {
  private final StringBuilder svg = new StringBuilder();

  private SvgCanvas() {}

  /** Returns a whole document. The title is what a screen reader says. */
  static String render(Scene scene, String title) {
    SvgCanvas canvas = new SvgCanvas();
    canvas.add(
        """
        <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" \
        role="img" font-family="sans-serif" text-anchor="middle">
        <title>%3$s</title>\
        """,
        scene.width(), scene.height(), escape(title));
    scene.draw(canvas);
    canvas.add("</svg>");
    return canvas.svg.toString();
  }

  @Override
  public void box(int x, int y, int width, int height, Ink ink) {
    add(
        "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#%06x\"/>",
        x, y, width, height, ink.rgb);
  }

  @Override
  public void disc(int x, int y, int radius, Ink ink) {
    add("<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"#%06x\"/>", x, y, radius, ink.rgb);
  }

  @Override
  public void label(String text, int x, int y, int fontSize, Ink ink) {
    int baseline = y + Math.round(fontSize * 0.35f);
    add(
        "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"#%06x\">%s</text>",
        x, baseline, fontSize, ink.rgb, escape(text));
  }

  private static String escape(String text) {
    return XmlEscapers.xmlContentEscaper().escape(text);
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not a dependency of ours.
  private void add(String element, Object... values) {
    svg.append(String.format(Locale.ROOT, element, values)).append('\n');
  }
}
