package io.github.ferdos.core.check;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A way of moving a board's cells, under which symmetric rules must answer alike. */
record Transform(String name, UnaryOperator<Cell> image) {
  /** Returns transforms that generate the symmetry; for permutations, a random sample. */
  static List<Transform> of(Symmetry symmetry, Size size, Random random) {
    List<Transform> all = new ArrayList<>();
    if (symmetry.equals(Symmetry.NONE)) {
      return all;
    }
    all.add(
        new Transform(
            "left and right swapped", c -> Cell.of(size.columns() - 1 - c.column(), c.row())));
    if (symmetry.equals(Symmetry.MIRROR)) {
      return all;
    }
    all.add(
        new Transform(
            "top and bottom swapped", c -> Cell.of(c.column(), size.rows() - 1 - c.row())));
    if (size.columns() == size.rows()) {
      all.add(new Transform("the board transposed", c -> Cell.of(c.row(), c.column())));
    }
    if (symmetry.equals(Symmetry.PERMUTATIONS)) {
      List<Integer> columns = shuffled(size.columns(), random);
      List<Integer> rows = shuffled(size.rows(), random);
      all.add(
          new Transform(
              "rows and columns reordered",
              c -> Cell.of(columns.get(c.column()), rows.get(c.row()))));
    }
    return all;
  }

  private static List<Integer> shuffled(int count, Random random) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(order, random);
    return order;
  }

  Situation apply(Situation situation) {
    Move last = situation.last();
    return new Situation(
        apply(situation.board()),
        last == null ? null : apply(last),
        situation.mover(),
        situation.game());
  }

  Situation.Answer apply(Situation.Answer answer) {
    List<Move> moves = answer.moves().stream().map(this::apply).sorted().toList();
    return new Situation.Answer(answer.outcome(), answer.toMove(), moves);
  }

  private Move apply(Move move) {
    return Move.of(image.apply(move.cell()), move.colour());
  }

  private Board apply(Board board) {
    Board moved = Board.empty(board.size());
    for (Cell cell : board.size().cells()) {
      if (board.isBlocked(cell)) {
        moved = moved.withBlocked(image.apply(cell));
      } else if (!board.isEmpty(cell)) {
        moved = moved.with(Move.of(image.apply(cell), board.stoneAt(cell).orElseThrow()));
      }
    }
    return moved;
  }
}
