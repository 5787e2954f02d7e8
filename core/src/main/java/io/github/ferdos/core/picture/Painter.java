package io.github.ferdos.core.picture;

import static io.github.ferdos.core.picture.Layout.MARGIN;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Briefing;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.record.Mark;
import io.github.ferdos.core.record.Note;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Draws one picture on a canvas, from the back to the front. */
final class Painter {
  /** Every colour in a picture. They are few, so that all their blends fit in a GIF's palette. */
  enum Ink {
    WOOD(0xe9c98a),
    GRID(0x8a6d3b),
    BLACK(0x1c1c1c),
    WHITE(0xfcfcf8),
    DECIDING(0xd1242f),
    LAST_MOVE(0x0b62d6);

    final int rgb;

    Ink(int rgb) {
      this.rgb = rgb;
    }

    static Ink of(Colour colour) {
      return colour == Colour.WHITE ? WHITE : BLACK;
    }
  }

  private static final int FONT_SIZE = 16;
  private static final int LEAST_FONT_SIZE = 9;

  private final Canvas canvas;
  private final Position position;
  private final Board board;
  private final Layout layout;
  private final Map<Cell, Mark> marks;
  private final Map<Cell, String> labels = new HashMap<>();

  Painter(Canvas canvas, Position position, Note note, boolean numbered) {
    this.canvas = canvas;
    this.position = position;
    this.board = position.board();
    this.layout = new Layout(position);
    this.marks = note.marks();
    // A cell shows its latest move, unless that stone has since been captured.
    Set<Cell> settled = new HashSet<>();
    for (Position at = position; numbered && at.ply() > 0; at = at.undo()) {
      settled.addAll(at.board().vacant());
      Cell cell = at.lastMove().orElseThrow().cell();
      if (settled.add(cell)) {
        labels.put(cell, Integer.toString(at.ply()));
      }
    }
    labels.keySet().removeAll(marks.keySet());
    labels.putAll(note.labels());
  }

  void paint(String caption) {
    canvas.box(0, 0, layout.width(), layout.height(), Ink.WOOD.rgb);
    Grid grid = new Grid();
    if (layout.hexagonal) {
      grid.paintHexagons();
    } else {
      grid.paintSquares();
    }
    board.size().cells().stream().filter(board::isBlocked).forEach(grid::paintBlocked);
    position.ruleset().variant().ownerOfTopAndBottom().ifPresent(grid::paintEdges);
    List<Cell> deciding = position.outcome().map(Outcome::cells).orElse(List.of());
    List<Cell> outline = Briefing.of(position).endingMayWrap() ? List.of() : outline(deciding);
    for (int i = 1; i < outline.size(); i++) {
      Cell from = outline.get(i - 1);
      Cell to = outline.get(i);
      canvas.line(layout.x(from), layout.y(from), layout.x(to), layout.y(to), 4, Ink.DECIDING.rgb);
    }
    for (Cell cell : board.size().cells()) {
      paintCell(cell, deciding.contains(cell));
    }
    // Labels come last, since a long one runs over its neighbours.
    board.size().cells().forEach(this::paintLabel);
    if (!caption.isEmpty()) {
      int fontSize = fitted(caption, FONT_SIZE + 4, layout.width());
      int y = layout.height() - (MARGIN * 3 / 4);
      canvas.text(caption, layout.width() / 2, y, fontSize, Ink.BLACK.rgb);
    }
  }

  /**
   * Returns the corners of a path that shows the figure of cells that are in order: round a
   * rectangle, tilted or not, or along a row of even steps. Other sets get none, since a line would
   * only mislead where a pattern crosses the board's edge.
   */
  static List<Cell> outline(List<Cell> cells) {
    List<Step> steps =
        IntStream.range(1, cells.size())
            .mapToObj(i -> new Step(cells.get(i - 1), cells.get(i)))
            .toList();
    if (Set.copyOf(steps).size() == 1) {
      return List.of(cells.get(0), cells.get(cells.size() - 1));
    }
    if (cells.size() == 4 && steps.get(0).equals(steps.get(2))) {
      Step side = steps.get(0);
      Step other = new Step(cells.get(0), cells.get(2));
      if ((side.across * other.across) + (side.up * other.up) == 0) { // A right angle.
        return List.of(cells.get(0), cells.get(1), cells.get(3), cells.get(2), cells.get(0));
      }
    }
    return List.of();
  }

  private record Step(int across, int up) {
    Step(Cell from, Cell to) {
      this(to.column() - from.column(), to.row() - from.row());
    }
  }

  /** A ring is a disc with a smaller one on top. */
  private void paintCell(Cell cell, boolean deciding) {
    int radius = layout.stoneRadius();
    if (deciding) {
      disc(cell, radius + 4, Ink.DECIDING);
      disc(cell, radius, ground(cell));
    }
    if (position.lastMove().map(Move::cell).filter(cell::equals).isPresent()) {
      disc(cell, deciding ? radius : radius + 2, Ink.LAST_MOVE);
      disc(cell, deciding ? radius - 3 : radius - 2, ground(cell));
    } else if (board.stoneAt(cell).isPresent()) {
      disc(cell, radius, Ink.BLACK);
      if (ground(cell) == Ink.WHITE) {
        disc(cell, radius - 1, Ink.WHITE);
      }
    }
    Mark mark = marks.get(cell);
    if (mark != null) {
      paintMark(cell, mark);
    }
  }

  /** A mark that has a label is drawn larger, round it. */
  private void paintMark(Cell cell, Mark mark) {
    int reach = layout.stoneRadius() * (labels.containsKey(cell) ? 4 : 3) / 5;
    int side = reach * 4 / 5;
    int base = reach * 7 / 8;
    switch (mark) {
      case CIRCLE -> {
        disc(cell, reach + 1, pen(cell));
        disc(cell, reach + 1 - thickness(), ground(cell));
      }
      case SQUARE -> path(cell, -side, -side, side, -side, side, side, -side, side, -side, -side);
      case TRIANGLE -> path(cell, 0, -reach, base, reach / 2, -base, reach / 2, 0, -reach);
      case CROSS -> {
        path(cell, -side, -side, side, side);
        path(cell, -side, side, side, -side);
      }
    }
  }

  private void paintLabel(Cell cell) {
    String label = labels.get(cell);
    if (label != null) {
      int room = board.stoneAt(cell).isPresent() ? 2 * layout.stoneRadius() : layout.pitch();
      int fontSize = fitted(label, (layout.pitch() / 3) + 1, room);
      canvas.text(label, layout.x(cell), layout.y(cell), fontSize, pen(cell).rgb);
    }
  }

  /** A character is about two thirds as wide as its font is high. */
  private static int fitted(String text, int fontSize, int room) {
    int fits = room * 3 / (2 * text.codePointCount(0, text.length()));
    return Math.max(LEAST_FONT_SIZE, Math.min(fontSize, fits));
  }

  /** Joins points, each given by its x and y from the cell's centre. */
  private void path(Cell cell, int... points) {
    int x = layout.x(cell);
    int y = layout.y(cell);
    for (int i = 2; i < points.length; i += 2) {
      canvas.line(
          x + points[i - 2],
          y + points[i - 1],
          x + points[i],
          y + points[i + 1],
          thickness(),
          pen(cell).rgb);
    }
  }

  private void disc(Cell cell, int radius, Ink ink) {
    canvas.disc(layout.x(cell), layout.y(cell), radius, ink.rgb);
  }

  private int thickness() {
    return layout.pitch() / 20;
  }

  private Ink ground(Cell cell) {
    boolean filled = board.isBlocked(cell) && layout.cells.contains(cell);
    return board.stoneAt(cell).map(Ink::of).orElse(filled ? Ink.GRID : Ink.WOOD);
  }

  /** Returns the ink that shows on a cell. */
  private Ink pen(Cell cell) {
    return ground(cell) == Ink.BLACK || ground(cell) == Ink.GRID ? Ink.WHITE : Ink.BLACK;
  }

  /**
   * Draws what lies under the stones: squares or hexagons, their coordinates and coloured edges.
   */
  private final class Grid {
    /** The steps to a cell's neighbours, in order round it. */
    private static final int[][] SQUARE = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    private static final int[][] HEXAGON = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}};

    private record Point(int x, int y) {}

    private record Stroke(Point from, Point to, Ink ink) {}

    private final Size size = layout.size;
    private final int[][] steps = layout.hexagonal ? HEXAGON : SQUARE;

    void paintSquares() {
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

    /**
     * Letters go above, since on a board that is a hexagon the numbers take the lower left side.
     */
    void paintHexagons() {
      for (Cell cell : layout.cells) {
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
            .map(row -> layout.firstRowOnTop ? row - 1 : row + 1)
            .reduce(layout.firstRowOnTop ? Math::min : Math::max)
            .ifPresent(above -> letter(line, layout.x(line, above), layout.y(above)));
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
      for (Cell cell : layout.cells) {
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
      } else if (layout.cells.contains(cell)) {
        canvas.disc(layout.x(cell), layout.y(cell), pitch / 2, Ink.GRID.rgb);
        for (int side = 0; side < steps.length; side++) {
          line(corner(cell, side - 1, 0.875), corner(cell, side, 0.875), pitch / 8, Ink.GRID);
        }
      }
    }

    private boolean isOuter(Cell cell, int side) {
      return !layout.has(cell.column() + steps[side][0], cell.row() + steps[side][1]);
    }

    /**
     * Returns the corner between a side and the next, at a share of its distance from the centre.
     */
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
}
