package io.github.ferdos.core.internal;

import static java.util.Comparator.comparingInt;

import com.google.common.math.LongMath;
import io.github.ferdos.core.Size;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/**
 * Some points of the grid, wherever they lie. They are kept in order and pushed against both axes,
 * so two figures are equal when one slides onto the other.
 */
public record Figure(List<Point> points, int width, int height) {
  public record Point(int x, int y) {
    /** Multiplies as complex numbers, which turns and enlarges. */
    Point times(int right, int up) {
      return new Point(x * right - y * up, x * up + y * right);
    }
  }

  static Figure of(List<Point> points) {
    IntSummaryStatistics xs = points.stream().mapToInt(Point::x).summaryStatistics();
    IntSummaryStatistics ys = points.stream().mapToInt(Point::y).summaryStatistics();
    return new Figure(
        points.stream()
            .map(point -> new Point(point.x - xs.getMin(), point.y - ys.getMin()))
            .sorted(comparingInt(Point::x).thenComparingInt(Point::y))
            .toList(),
        xs.getMax() - xs.getMin() + 1,
        ys.getMax() - ys.getMin() + 1);
  }

  /** Returns the four turns of the figure and of its reflection. Some may be equal. */
  List<Figure> turns() {
    List<Figure> turns = new ArrayList<>(List.of(this, map(point -> new Point(point.y, point.x))));
    while (turns.size() < 8) {
      turns.add(turns.get(turns.size() - 2).times(0, 1));
    }
    return turns;
  }

  /** Returns the figure enlarged and turned so that a step to the right becomes this step. */
  Figure times(int right, int up) {
    return map(point -> point.times(right, up));
  }

  /** Returns whether {@link #times} would fit a board. */
  boolean fitsTimes(int right, int up, Size size) {
    return span(point -> point.times(right, up).x) < size.columns()
        && span(point -> point.times(right, up).y) < size.rows();
  }

  /** Gives every figure that fits a board and has this one's columns and rows spread apart. */
  void stretch(Size size, Consumer<Figure> action) {
    if (width <= size.columns() && height <= size.rows()) {
      spread(
          lines(Point::x),
          size.columns(),
          xs ->
              spread(
                  lines(Point::y),
                  size.rows(),
                  ys -> action.accept(map(p -> new Point(xs[p.x], ys[p.y])))));
    }
  }

  /** Returns the number of places for all those figures together, within the edges. */
  double stretchedPlacings(Size size) {
    return placings(lines(Point::x).length, size.columns() - width)
        * placings(lines(Point::y).length, size.rows() - height);
  }

  /** Returns whether some column or row within the figure has no point. */
  boolean hasGap() {
    return lines(Point::x).length < width || lines(Point::y).length < height;
  }

  /** The ways to share out the spare room before, between and after some lines. */
  private static double placings(int lines, int spare) {
    return spare < 0 ? 0 : (double) LongMath.binomial(lines + spare, lines);
  }

  /** Gives each way to move lines apart within a length, as the new place of each old one. */
  private static void spread(int[] lines, int length, Consumer<int[]> action) {
    int last = lines[lines.length - 1];
    spread(lines, 1, length - 1 - last, new int[last + 1], action);
  }

  private static void spread(
      int[] lines, int next, int spare, int[] places, Consumer<int[]> action) {
    if (next == lines.length) {
      action.accept(places);
      return;
    }
    for (int gap = 0; gap <= spare; gap++) {
      places[lines[next]] = places[lines[next - 1]] + lines[next] - lines[next - 1] + gap;
      spread(lines, next + 1, spare - gap, places, action);
    }
  }

  private int[] lines(ToIntFunction<Point> coordinate) {
    return points.stream().mapToInt(coordinate).distinct().sorted().toArray();
  }

  private int span(ToIntFunction<Point> coordinate) {
    IntSummaryStatistics all = points.stream().mapToInt(coordinate).summaryStatistics();
    return all.getMax() - all.getMin();
  }

  private Figure map(UnaryOperator<Point> image) {
    return of(points.stream().map(image).toList());
  }
}
