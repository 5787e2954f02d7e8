package io.github.ferdos.core.picture;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Cells;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import java.util.DoubleSummaryStatistics;

/** Where things lie in the picture of a board, in pixels from the top left. */
final class Layout {
  /** The space round the grid, and the height of the caption under it. */
  static final int MARGIN = 32;

  final Size size;
  final boolean hexagonal;
  final boolean firstRowOnTop;

  /** The cells that are drawn. A hexagonal picture leaves out those that the variant blocks. */
  final Cells cells;

  private final DoubleSummaryStatistics across;

  Layout(Position position) {
    size = position.board().size();
    hexagonal = position.ruleset().variant().isHexagonal();
    firstRowOnTop = position.ruleset().variant().conventions().hasFirstRowOnTop();
    Board start = hexagonal ? position.ruleset().rules().start(size) : Board.empty(size);
    Cells open = Cells.where(size, cell -> !start.isBlocked(cell));
    cells = open.isEmpty() ? Board.empty(size).vacant() : open;
    across = cells.stream().mapToDouble(it -> across(it.column(), it.row())).summaryStatistics();
  }

  /** Returns whether a cell is drawn at these coordinates, which may lie off the board. */
  boolean has(int column, int row) {
    boolean onBoard = column >= 0 && row >= 0 && column < size.columns() && row < size.rows();
    return onBoard && cells.contains(Cell.of(column, row));
  }

  /** Returns a cell's width, which is even so that a cell has a pixel corner at its centre. */
  int pitch() {
    return 2 * Math.max(20, Math.min(32, 320 / Math.max(size.columns(), size.rows())));
  }

  int stoneRadius() {
    return pitch() * 2 / 5;
  }

  int width() {
    return pixels(across.getMax() - across.getMin() + 1) + (2 * margin());
  }

  int height() {
    return y(firstRowOnTop ? size.rows() - 1 : 0) + (pitch() / 2) + (2 * MARGIN);
  }

  int x(Cell cell) {
    return x(cell.column(), cell.row());
  }

  int x(double column, double row) {
    return margin() + pixels(across(column, row) - across.getMin() + 0.5);
  }

  int y(Cell cell) {
    return y(cell.row());
  }

  int y(double row) {
    double down = firstRowOnTop ? row : size.rows() - 1 - row;
    return margin() + pixels((down * (hexagonal ? Math.sqrt(0.75) : 1)) + 0.5);
  }

  /** Each row of hexagons lies half a cell to the right of the one before it. */
  private double across(double column, double row) {
    return hexagonal ? column + (row / 2) : column;
  }

  /** The coordinates of hexagons stand where further cells would. */
  private int margin() {
    return hexagonal ? pitch() : MARGIN;
  }

  private int pixels(double cells) {
    return (int) Math.round(cells * pitch());
  }
}
