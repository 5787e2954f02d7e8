package io.github.ferdos.core.picture;

import static io.github.ferdos.core.picture.Layout.MARGIN;
import static io.github.ferdos.core.picture.Painter.FONT_SIZE;

import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Draws what lies under the stones: squares or hexagons, their coordinates and coloured edges. */
final class GridPainter {
  /** The steps to a cell's neighbours, in order round it. */
  private static final int[][] SQUARE = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

  private static final int[][] HEXAGON = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}};

  private record Point(int x, int y) {}

  private record Stroke(Point from, Point to, Ink ink) {}

  private final Canvas canvas;
  private final Layout layout;
  private final Size size;
  private final int[][] steps;

  GridPainter(Canvas canvas, Layout layout) {
    this.canvas = canvas;
    this.layout = layout;
    this.size = layout.size();
    this.steps = layout.hexagonal ? HEXAGON : SQUARE;
  }

  void paintCells() {
    if (layout.hexagonal) {
      paintHexagons();
    } else {
      paintSquares();
    }
  }

  private void paintSquares() {
    int across = size.columns() * layout.pitch();
    int down = size.rows() * layout.pitch();
    for (int column = 0; column <= size.columns(); column++) {
      canvas.box(MARGIN + (column * layout.pitch()), MARGIN, 1, down + 1, Ink.GRID.rgb);
    }
    for (int row = 0; row <= size.rows(); row++) {
      canvas.box(MARGIN, MARGIN + (row * layout.pitch()), across + 1, 1, Ink.GRID.rgb);
    }
    for (int column = 0; column < size.columns(); column++) {
      letter(column, layout.x(column, 0), down + (MARGIN * 3 / 2));
    }
    for (int row = 0; row < size.rows(); row++) {
      number(row, MARGIN / 2, layout.y(row));
    }
  }

  /** Letters go above, since on a board that is a hexagon the numbers take the lower left side. */
  private void paintHexagons() {
    for (Cell cell : cells()) {
      for (int side = 0; side < steps.length; side++) {
        if (side < 3 || isOuter(cell, side)) { // Two cells share each inner side.
          line(corner(cell, side - 1, 1), corner(cell, side, 1), 1, Ink.GRID);
        }
      }
    }
    for (int i = 0; i < Math.max(size.columns(), size.rows()); i++) {
      int line = i;
      IntStream.range(0, size.rows())
          .filter(row -> layout.has(line, row))
          .max()
          .ifPresent(top -> letter(line, layout.x(line, top + 1), layout.y(top + 1)));
      IntStream.range(0, size.columns())
          .filter(column -> layout.has(column, line))
          .min()
          .ifPresent(first -> number(line, layout.x(first - 1, line), layout.y(line)));
    }
  }

  /** Colours the top and bottom for one side, and the left and right for the other. */
  void paintEdges(Colour topAndBottom) {
    Ink ends = Ink.of(topAndBottom);
    Ink flanks = Ink.of(topAndBottom.opposite());
    List<Stroke> strokes = new ArrayList<>();
    for (Cell cell : cells()) {
      for (int side = 0; side < steps.length; side++) {
        int column = cell.column() + steps[side][0];
        int row = cell.row() + steps[side][1];
        boolean end = row < 0 || row == size.rows();
        boolean flank = column < 0 || column == size.columns();
        Point from = corner(cell, side - 1, 1);
        Point to = corner(cell, side, 1);
        if (end && flank) { // The two edges meet in the middle of this side.
          Point middle = new Point((from.x + to.x) / 2, (from.y + to.y) / 2);
          strokes.add(new Stroke(from, middle, ends));
          strokes.add(new Stroke(middle, to, flanks));
        } else if (end || flank) {
          strokes.add(new Stroke(from, to, end ? ends : flanks));
        }
      }
    }
    strokes.forEach(stroke -> line(stroke.from, stroke.to, 8, Ink.GRID));
    strokes.forEach(stroke -> line(stroke.from, stroke.to, 6, stroke.ink));
  }

  /** A canvas fills no polygon, so a hexagon is a disc inside a thick outline. */
  void paintBlocked(Cell cell) {
    int pitch = layout.pitch();
    if (!layout.hexagonal) {
      canvas.box(
          layout.x(cell) - (pitch / 2), layout.y(cell) - (pitch / 2), pitch, pitch, Ink.GRID.rgb);
    } else if (layout.has(cell.column(), cell.row())) {
      canvas.disc(layout.x(cell), layout.y(cell), pitch / 2, Ink.GRID.rgb);
      for (int side = 0; side < steps.length; side++) {
        line(corner(cell, side - 1, 0.875), corner(cell, side, 0.875), pitch / 8, Ink.GRID);
      }
    }
  }

  private List<Cell> cells() {
    return size.cells().stream().filter(cell -> layout.has(cell.column(), cell.row())).toList();
  }

  private boolean isOuter(Cell cell, int side) {
    return !layout.has(cell.column() + steps[side][0], cell.row() + steps[side][1]);
  }

  /** Returns the corner between a side and the next, at a share of its distance from the centre. */
  private Point corner(Cell cell, int side, double share) {
    int[] one = steps[Math.floorMod(side, steps.length)];
    int[] next = steps[Math.floorMod(side + 1, steps.length)];
    double reach = share / (layout.hexagonal ? 3 : 2);
    double row = cell.row() + ((one[1] + next[1]) * reach);
    return new Point(layout.x(cell.column() + ((one[0] + next[0]) * reach), row), layout.y(row));
  }

  private void line(Point from, Point to, int thickness, Ink ink) {
    canvas.line(from.x, from.y, to.x, to.y, thickness, ink.rgb);
  }

  private void letter(int column, int x, int y) {
    canvas.text(Character.toString('a' + column), x, y, FONT_SIZE, Ink.BLACK.rgb);
  }

  private void number(int row, int x, int y) {
    canvas.text(Integer.toString(row + 1), x, y, FONT_SIZE, Ink.BLACK.rgb);
  }
}
