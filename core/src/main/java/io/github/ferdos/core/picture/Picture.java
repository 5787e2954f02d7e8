package io.github.ferdos.core.picture;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.xml.XmlEscapers;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.Mark;
import io.github.ferdos.core.record.Note;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A position as a picture: the coordinates, the stones with their move numbers, a blue ring on the
 * last move, red rings on the cells that decided the game, any marks and labels, and a caption. The
 * variant may ask for {@linkplain io.github.ferdos.core.Variant#isHexagonal hexagons}. Whatever
 * text a caller gives is shown as text, and never becomes markup.
 *
 * <p>Immutable and thread-safe.
 */
public final class Picture {
  private final Position position;
  private final Note note;
  private final boolean numbered;
  private final String caption;
  private final @Nullable String title;

  private Picture(
      Position position, Note note, boolean numbered, String caption, @Nullable String title) {
    this.position = position;
    this.note = note;
    this.numbered = numbered;
    this.caption = caption;
    this.title = title;
  }

  /** Returns a picture of a position, whose caption says who has won or is to move. */
  public static Picture of(Position position) {
    return of(GameRecord.of(position));
  }

  /** Returns a picture of a record's last position, with its marks and labels, and the result. */
  public static Picture of(GameRecord game) {
    Position end = game.position();
    String undecided = game.isOver() ? "draw" : end.toMove() + " to move";
    String caption = game.winner().map(side -> side + " wins").orElse(undecided);
    return new Picture(end, game.note(end), true, caption, null);
  }

  /**
   * Returns this picture with a mark on a cell, in place of any other there.
   *
   * @throws IllegalArgumentException if the cell is off the board
   */
  public Picture withMark(Cell cell, Mark mark) {
    return showing(note.withMark(cell, mark));
  }

  /**
   * Returns this picture with a label on a cell, in place of any other or of a move number. About
   * six characters fit, and more run over the cell's edges.
   *
   * @throws IllegalArgumentException if the cell is off the board
   */
  public Picture withLabel(Cell cell, String label) {
    return showing(note.withLabel(cell, label));
  }

  /**
   * Returns this picture with the marks and labels of a note as well. Where a cell has one already,
   * the note's takes its place.
   *
   * @throws IllegalArgumentException if one is off the board
   */
  public Picture withNote(Note added) {
    return showing(note.and(added));
  }

  private Picture showing(Note note) {
    Size size = position.board().size();
    Stream.concat(note.marks().keySet().stream(), note.labels().keySet().stream())
        .forEach(cell -> checkArgument(size.contains(cell), "%s is off the %s board", cell, size));
    return new Picture(position, note, numbered, caption, title);
  }

  /** Returns this picture with plain stones. The last move keeps its ring. */
  public Picture withoutMoveNumbers() {
    return new Picture(position, note, false, caption, title);
  }

  /**
   * Returns this picture with another line under the board, which may be empty. A long line is set
   * smaller, and one of more than a character for every six pixels of {@link #width} is cut off at
   * both ends.
   */
  public Picture withCaption(String caption) {
    return new Picture(position, note, numbered, requireNonNull(caption), title);
  }

  /**
   * Returns this picture with the words that a screen reader says for its SVG. By default they are
   * the game on one line and the caption.
   */
  public Picture withTitle(String title) {
    return new Picture(position, note, numbered, caption, requireNonNull(title));
  }

  /** Returns the width in pixels, which is the same throughout a game. */
  public int width() {
    return new Layout(position).width();
  }

  /** Returns the height in pixels, which is the same throughout a game. */
  public int height() {
    return new Layout(position).height();
  }

  /**
   * Returns an {@code svg} element, which is a whole file in UTF-8 and can also stand in a page. It
   * has no ids, styles, scripts or links, so several can share a page.
   */
  public String toSvg() {
    String usual = position + (caption.isEmpty() ? "" : "; " + caption);
    SvgCanvas canvas = new SvgCanvas();
    canvas.add(
        """
        <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d" \
        role="img" font-family="sans-serif" text-anchor="middle" stroke-linecap="round">
        <title>%3$s</title>\
        """,
        width(), height(), SvgCanvas.escape(Objects.requireNonNullElse(title, usual)));
    draw(canvas);
    canvas.add("</svg>");
    return canvas.svg.toString();
  }

  /** Draws the picture, covering all of its {@link #width} and {@link #height}. */
  public void draw(Canvas canvas) {
    new Painter(canvas, position, note, numbered).paint(caption);
  }

  /** Returns every colour that a picture may use, as {@code 0xRRGGBB}, for formats such as GIF. */
  public static List<Integer> palette() {
    return Arrays.stream(Painter.Ink.values()).map(ink -> ink.rgb).toList();
  }

  /** Returns the {@linkplain #toSvg SVG}. */
  @Override
  public String toString() {
    return toSvg();
  }

  /** Draws as SVG elements. */
  private static final class SvgCanvas implements Canvas {
    private final StringBuilder svg = new StringBuilder();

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
}
