package io.github.ferdos.core.picture;

import static io.github.ferdos.core.picture.Layout.MARGIN;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Briefing;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.Mark;
import io.github.ferdos.core.record.Note;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Draws one picture on a canvas, from the back to the front. */
final class Painter {
  static final int FONT_SIZE = 16;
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
    if (numbered) {
      position
          .moves()
          .forEach(move -> labels.put(move.cell(), Integer.toString(labels.size() + 1)));
    }
    labels.keySet().removeAll(marks.keySet());
    labels.putAll(note.labels());
  }

  void paint(String caption) {
    canvas.box(0, 0, layout.width(), layout.height(), Ink.WOOD.rgb);
    GridPainter grid = new GridPainter(canvas, layout);
    grid.paintCells();
    board.size().cells().stream().filter(board::isBlocked).forEach(grid::paintBlocked);
    position.ruleset().variant().ownerOfTopAndBottom().ifPresent(grid::paintEdges);
    List<Cell> deciding = position.outcome().map(Outcome::cells).orElse(List.of());
    List<Cell> outline = Briefing.of(position).endingMayWrap() ? List.of() : Outline.of(deciding);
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
    boolean filled = board.isBlocked(cell) && layout.has(cell.column(), cell.row());
    return board.stoneAt(cell).map(Ink::of).orElse(filled ? Ink.GRID : Ink.WOOD);
  }

  /** Returns the ink that shows on a cell. */
  private Ink pen(Cell cell) {
    return ground(cell) == Ink.BLACK || ground(cell) == Ink.GRID ? Ink.WHITE : Ink.BLACK;
  }

  /** The lines that show which figure the deciding cells make, where they make a simple one. */
  static final class Outline {
    private Outline() {}

    /**
     * Returns the corners of a path through cells that are in order: round a rectangle, tilted or
     * not, or along a row of even steps. Other sets get none, since a line would only mislead where
     * a pattern crosses the board's edge.
     */
    static List<Cell> of(List<Cell> cells) {
      if (cells.size() > 1
          && IntStream.range(1, cells.size()).allMatch(i -> sameStep(cells, 0, 1, i - 1, i))) {
        return List.of(cells.get(0), cells.get(cells.size() - 1));
      }
      if (cells.size() == 4 && sameStep(cells, 0, 1, 2, 3) && isRightAngled(cells)) {
        return List.of(cells.get(0), cells.get(1), cells.get(3), cells.get(2), cells.get(0));
      }
      return List.of();
    }

    private static boolean sameStep(
        List<Cell> cells, int from, int to, int otherFrom, int otherTo) {
      return across(cells, from, to) == across(cells, otherFrom, otherTo)
          && up(cells, from, to) == up(cells, otherFrom, otherTo);
    }

    private static boolean isRightAngled(List<Cell> cells) {
      return (across(cells, 0, 1) * across(cells, 0, 2)) + (up(cells, 0, 1) * up(cells, 0, 2)) == 0;
    }

    private static int across(List<Cell> cells, int from, int to) {
      return cells.get(to).column() - cells.get(from).column();
    }

    private static int up(List<Cell> cells, int from, int to) {
      return cells.get(to).row() - cells.get(from).row();
    }
  }
}
