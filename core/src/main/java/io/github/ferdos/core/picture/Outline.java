package io.github.ferdos.core.picture;

import io.github.ferdos.core.Cell;
import java.util.List;
import java.util.stream.IntStream;

/** The lines that show which figure the deciding cells make, where they make a simple one. */
final class Outline {
  private Outline() {}

  /**
   * Returns the corners of a path through cells that are in order: round a rectangle, tilted or
   * not, or along a row of even steps. Other sets get none, since a line would only mislead where a
   * pattern crosses the board's edge.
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

  private static boolean sameStep(List<Cell> cells, int from, int to, int otherFrom, int otherTo) {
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
