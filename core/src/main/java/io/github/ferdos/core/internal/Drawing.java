package io.github.ferdos.core.internal;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.internal.PatternSet.Part;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The part of a shape that one drawing gives: its copies, everywhere on a board.
 *
 * @param text as {@link #parse} reads it
 * @param figures what was drawn; a line is two figures, since its diagonal is no turn of it
 */
public record Drawing(String text, List<Figure> figures, Copies copies, boolean wraps)
    implements Part {
  private static final int MAX_SIDE = 25;
  private static final String LINE = "line";
  private static final CharMatcher SLASH = CharMatcher.is('/');

  /** What counts as a copy, beside the turns and reflections. */
  public enum Copies {
    TURNED,
    SCALED,
    TILTED,
    STRETCHED
  }

  /** Reads text in lower case. As in a diagram, an empty row between two others counts. */
  public static Drawing parse(String text) {
    String tidy = SLASH.trimFrom(Text.SPACE.removeFrom(String.join("/", Text.ROWS.split(text))));
    Integer length = tidy.startsWith(LINE) ? Ints.tryParse(tidy.substring(LINE.length())) : null;
    if (length != null) {
      return line(length);
    }
    if (!CharMatcher.anyOf("x./").matchesAllOf(tidy)) {
      throw new IllegalArgumentException(
          Text.quote(text)
              + " is not a shape; write line5, or draw one with x and . as in xx./.xx");
    }
    List<String> rows = Splitter.on(SLASH).splitToList(tidy);
    List<Figure.Point> points = new ArrayList<>();
    for (int y = 0; y < rows.size(); y++) {
      for (int x = rows.get(y).indexOf('x'); x >= 0; x = rows.get(y).indexOf('x', x + 1)) {
        points.add(new Figure.Point(x, y));
      }
    }
    if (points.isEmpty()) {
      throw new IllegalArgumentException(
          "the shape "
              + Text.quote(text)
              + " is empty; draw an x for each cell, on both sides of any +");
    }
    Figure figure = Figure.of(points);
    if (Math.max(figure.width(), figure.height()) > MAX_SIDE) {
      throw new IllegalArgumentException(
          "the shape " + Text.quote(text) + " fits no board; the largest is 25x25");
    }
    return new Drawing(tidy, List.of(figure), Copies.TURNED, false);
  }

  /** Returns so many cells in a row. */
  public static Drawing line(int length) {
    if (length < 1 || length > MAX_SIDE) {
      throw new IllegalArgumentException("a line has 1 to 25 cells, not " + length);
    }
    Figure straight =
        Figure.of(IntStream.range(0, length).mapToObj(x -> new Figure.Point(x, 0)).toList());
    return new Drawing(
        LINE + length, List.of(straight, straight.times(1, 1)), Copies.TURNED, false);
  }

  /** Returns whether this is a {@link #line}, whose diagonal counts too. */
  boolean isLine() {
    return figures.size() > 1;
  }

  /** Returns whether this is a line with no gaps that stays within the edges. */
  public boolean isPlainLine() {
    return isLine() && copies == Copies.TURNED && !wraps;
  }

  /** Returns this drawing with other copies. */
  public Drawing with(Copies kind) {
    return new Drawing(text, figures, kind, wraps);
  }

  /** Returns this drawing on a board whose edges meet. */
  public Drawing wrapped() {
    return new Drawing(text, figures, copies, true);
  }

  @Override
  public void addTo(PatternSet patterns) {
    Size size = patterns.size();
    Set<Figure> turns = new LinkedHashSet<>();
    figures.forEach(figure -> turns.addAll(figure.turns()));
    if (copies == Copies.STRETCHED) {
      // Different turns stretch to different patterns, unless a gap was drawn in them.
      double count = turns.stream().mapToDouble(turn -> turn.stretchedPlacings(size)).sum();
      patterns.expect(
          count / (turns.stream().anyMatch(Figure::hasGap) ? turns.size() : 1),
          figures.get(0).points().size());
      turns.forEach(turn -> turn.stretch(size, figure -> place(figure, patterns, size)));
      return;
    }
    int steps = copies == Copies.TURNED ? 1 : Math.max(size.columns(), size.rows()) - 1;
    Set<Figure> placed = new LinkedHashSet<>();
    for (int right = 1; right <= steps; right++) {
      for (int up = 0; up <= (copies == Copies.TILTED ? steps : 0); up++) {
        for (Figure turn : turns) {
          if (turn.fitsTimes(right, up, size) && placed.add(turn.times(right, up))) {
            place(turn.times(right, up), patterns, size);
          }
        }
      }
    }
  }

  /** Adds a figure that fits the board, at every place. */
  private void place(Figure figure, PatternSet patterns, Size size) {
    int lefts = wraps ? size.columns() : size.columns() - figure.width() + 1;
    int bottoms = wraps ? size.rows() : size.rows() - figure.height() + 1;
    int[] cells = new int[figure.points().size()];
    for (int left = 0; left < lefts; left++) {
      for (int bottom = 0; bottom < bottoms; bottom++) {
        for (int i = 0; i < cells.length; i++) {
          Figure.Point point = figure.points().get(i);
          int column = (left + point.x()) % size.columns();
          cells[i] = column * size.rows() + (bottom + point.y()) % size.rows();
        }
        patterns.add(cells);
      }
    }
  }

  @Override
  public String toString() {
    String kind = copies == Copies.TURNED ? "" : " " + copies.name().toLowerCase(Locale.ROOT);
    return text + kind + (wraps ? " wrapped" : "");
  }
}
