package io.github.ferdos.classics;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.ShapeVariant;
import io.github.ferdos.core.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The variant {@code yavalath}, on a hexagon of 61 cells. White starts. It shows a game on hexagons
 * that is still only data: listed patterns, a losing shape and a start.
 */
public final class Yavalath extends ShapeVariant {
  private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, -1}};

  /** Creates the variant. */
  public Yavalath() {
    super(
        "yavalath",
        "Four in a row wins, but three in a row loses.",
        Size.of(9),
        ShapeRules.make(row("four in a row", 4))
            .withLosing(row("three in a row", 3))
            .withStart(Yavalath::hexagon));
  }

  @Override
  public boolean isHexagonal() {
    return true;
  }

  /** Hexagons line up in three directions, where {@link Shape#line} has four. */
  private static Shape row(String name, int length) {
    return Shape.from(
        name,
        size -> {
          List<List<Cell>> rows = new ArrayList<>();
          for (Cell first : size.cells()) {
            for (int[] step : DIRECTIONS) {
              int column = first.column() + (length - 1) * step[0];
              int row = first.row() + (length - 1) * step[1];
              if (column < size.columns() && row >= 0 && row < size.rows()) {
                rows.add(
                    IntStream.range(0, length)
                        .mapToObj(i -> Cell.of(column - i * step[0], row - i * step[1]))
                        .toList());
              }
            }
          }
          return rows;
        });
  }

  /** Cuts two corners off the rhombus. */
  private static Board hexagon(Size size) {
    int side = size.rows();
    if (size.columns() != side || side % 2 == 0 || side < 5) {
      throw new IllegalArgumentException("yavalath needs an odd square of 5 or more, not " + size);
    }
    Board board = Board.empty(size);
    for (Cell cell : size.cells()) {
      if (Math.abs(cell.column() + cell.row() - (side - 1)) > side / 2) {
        board = board.withBlocked(cell);
      }
    }
    return board;
  }
}
