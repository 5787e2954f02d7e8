package io.github.ferdos.core.check;

import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.Transform;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A transform under which symmetric rules must answer alike, with its name for a message. */
record SymmetryProbe(String name, Transform transform) {
  private SymmetryProbe(String name, Size size, UnaryOperator<Cell> image) {
    this(name, Transform.of(size, image));
  }

  /** Returns transforms that generate the symmetry; for permutations, a random sample. */
  static List<SymmetryProbe> of(Symmetry symmetry, Size size, Random random) {
    List<SymmetryProbe> all = new ArrayList<>();
    if (symmetry.equals(Symmetry.NONE)) {
      return all;
    }
    if (symmetry.equals(Symmetry.HALF_TURN)) {
      return List.of(
          new SymmetryProbe(
              "the board turned by half",
              size,
              c -> Cell.of(size.columns() - 1 - c.column(), size.rows() - 1 - c.row())));
    }
    all.add(
        new SymmetryProbe(
            "left and right swapped",
            size,
            c -> Cell.of(size.columns() - 1 - c.column(), c.row())));
    if (symmetry.equals(Symmetry.MIRROR)) {
      return all;
    }
    all.add(
        new SymmetryProbe(
            "top and bottom swapped", size, c -> Cell.of(c.column(), size.rows() - 1 - c.row())));
    if (size.columns() == size.rows()) {
      all.add(new SymmetryProbe("the board transposed", size, c -> Cell.of(c.row(), c.column())));
    }
    if (symmetry.equals(Symmetry.PERMUTATIONS)) {
      List<Integer> columns = shuffled(size.columns(), random);
      List<Integer> rows = shuffled(size.rows(), random);
      all.add(
          new SymmetryProbe(
              "rows and columns reordered",
              size,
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
        transform.apply(situation.board()),
        last == null ? null : transform.apply(last),
        situation.mover(),
        situation.game());
  }

  Situation.Answer apply(Situation.Answer answer) {
    List<Move> moves = answer.moves().stream().map(transform::apply).sorted().toList();
    return new Situation.Answer(
        transform.apply(answer.board()), answer.outcome(), answer.toMove(), moves);
  }
}
