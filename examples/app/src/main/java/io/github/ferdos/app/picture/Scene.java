package io.github.ferdos.app.picture;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import java.util.List;

/** What a picture shows, and where: the grid, numbered stones, the deciding cells and a caption. */
final class Scene {
  private static final int MARGIN = 32;
  private static final int CAPTION_HEIGHT = 32;
  private static final int FONT_SIZE = 16;

  private final Position position;
  private final String caption;
  private final Size size;

  /** The side of a cell, which is even so that a cell has a pixel corner at its centre. */
  private final int pitch;

  Scene(Position position, String caption) {
    this.position = position;
    this.caption = caption;
    this.size = position.board().size();
    this.pitch = 2 * Math.max(20, Math.min(32, 320 / Math.max(size.columns(), size.rows())));
  }

  int width() {
    return size.columns() * pitch + 2 * MARGIN;
  }

  int height() {
    return size.rows() * pitch + 2 * MARGIN + CAPTION_HEIGHT;
  }

  void draw(Canvas canvas) {
    canvas.box(0, 0, width(), height(), Ink.WOOD);
    drawGrid(canvas);
    drawDecidingCells(canvas, position.outcome().map(Outcome::cells).orElse(List.of()));
    drawStones(canvas, position.board());
    if (!caption.isEmpty()) {
      canvas.label(
          caption, width() / 2, height() - CAPTION_HEIGHT * 3 / 4, FONT_SIZE + 4, Ink.BLACK);
    }
  }

  private void drawGrid(Canvas canvas) {
    int across = size.columns() * pitch;
    int down = size.rows() * pitch;
    for (int column = 0; column <= size.columns(); column++) {
      canvas.box(MARGIN + column * pitch, MARGIN, 1, down + 1, Ink.GRID);
    }
    for (int row = 0; row <= size.rows(); row++) {
      canvas.box(MARGIN, MARGIN + row * pitch, across + 1, 1, Ink.GRID);
    }
    for (int column = 0; column < size.columns(); column++) {
      String letter = Character.toString('a' + column);
      canvas.label(letter, x(Cell.of(column, 0)), down + MARGIN * 3 / 2, FONT_SIZE, Ink.BLACK);
    }
    for (int row = 0; row < size.rows(); row++) {
      canvas.label(Integer.toString(row + 1), MARGIN / 2, y(Cell.of(0, row)), FONT_SIZE, Ink.BLACK);
    }
  }

  /** Rings the cells, and joins them if they are a rectangle: a variant may decide by any shape. */
  private void drawDecidingCells(Canvas canvas, List<Cell> cells) {
    if (cells.size() == 4
        && cells.stream().map(Cell::column).distinct().count() == 2
        && cells.stream().map(Cell::row).distinct().count() == 2) {
      int left = x(cells.get(0)) - 2;
      int right = x(cells.get(3)) - 2;
      int top = y(cells.get(3)) - 2;
      int bottom = y(cells.get(0)) - 2;
      canvas.box(left, top, right - left, 4, Ink.MARK);
      canvas.box(left, bottom, right - left, 4, Ink.MARK);
      canvas.box(left, top, 4, bottom - top, Ink.MARK);
      canvas.box(right, top, 4, bottom - top, Ink.MARK);
    }
    cells.forEach(cell -> canvas.disc(x(cell), y(cell), radius() + 4, Ink.MARK));
  }

  private void drawStones(Canvas canvas, Board board) {
    for (Cell cell : size.cells()) {
      if (board.isBlocked(cell)) {
        canvas.box(x(cell) - pitch / 2, y(cell) - pitch / 2, pitch, pitch, Ink.GRID);
      } else if (board.stoneAt(cell).isPresent()) {
        canvas.disc(x(cell), y(cell), radius(), Ink.BLACK);
      }
    }
    for (Cell cell : board.stones(Colour.WHITE)) {
      canvas.disc(x(cell), y(cell), radius() - 1, Ink.WHITE);
    }
    int number = 0;
    for (Move move : position.moves()) {
      Ink ink = move.colour() == Colour.WHITE ? Ink.BLACK : Ink.WHITE;
      canvas.label(Integer.toString(++number), x(move.cell()), y(move.cell()), pitch / 3 + 1, ink);
    }
  }

  private int radius() {
    return pitch * 2 / 5;
  }

  private int x(Cell cell) {
    return MARGIN + cell.column() * pitch + pitch / 2;
  }

  private int y(Cell cell) {
    return MARGIN + (size.rows() - 1 - cell.row()) * pitch + pitch / 2;
  }
}
