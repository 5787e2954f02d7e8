package io.github.ferdos.ai;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * The moves that differ from one only by a swap of equal rows or columns. The searches try just the
 * first of them, and always playing that one would crowd every game into a corner.
 */
final class Twins {
  private Twins() {}

  static List<Move> of(Board board, Move move) {
    int width = board.size().columns();
    int height = board.size().rows();
    List<Move> twins = new ArrayList<>();
    int[] rows = equalLines(board, move.cell().row(), height, width, (row, i) -> Cell.of(i, row));
    for (int column : equalLines(board, move.cell().column(), width, height, Cell::of)) {
      for (int row : rows) {
        twins.add(Move.of(Cell.of(column, row), move.colour()));
      }
    }
    return twins;
  }

  private static int[] equalLines(
      Board board, int line, int lines, int length, BiFunction<Integer, Integer, Cell> cell) {
    return IntStream.range(0, lines)
        .filter(
            other ->
                IntStream.range(0, length)
                    .allMatch(i -> same(board, cell.apply(line, i), cell.apply(other, i))))
        .toArray();
  }

  private static boolean same(Board board, Cell a, Cell b) {
    return board.stoneAt(a).equals(board.stoneAt(b)) && board.isEmpty(a) == board.isEmpty(b);
  }
}
