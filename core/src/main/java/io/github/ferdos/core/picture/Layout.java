package io.github.ferdos.core.picture;

import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Size;

/** Where things lie in the picture of a board, in pixels from the top left. */
record Layout(Size size) {
  /** The space round the grid, and the height of the caption under it. */
  static final int MARGIN = 32;

  /** Returns the side of a cell, which is even so that a cell has a pixel corner at its centre. */
  int pitch() {
    return 2 * Math.max(20, Math.min(32, 320 / Math.max(size.columns(), size.rows())));
  }

  int stoneRadius() {
    return pitch() * 2 / 5;
  }

  int width() {
    return (size.columns() * pitch()) + (2 * MARGIN);
  }

  int height() {
    return (size.rows() * pitch()) + (3 * MARGIN);
  }

  int x(Cell cell) {
    return MARGIN + (cell.column() * pitch()) + (pitch() / 2);
  }

  int y(Cell cell) {
    return MARGIN + ((size.rows() - 1 - cell.row()) * pitch()) + (pitch() / 2);
  }
}
