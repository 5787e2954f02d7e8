package io.github.ferdos.app.match;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Table;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.Value;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.util.Optional;

/** Asks the solver about every move of a match's games. Not thread-safe. */
final class Grader {
  private static final Budget EACH_POSITION = Budget.steps(2_000_000);

  private final Table<String, String, Grade> grades = HashBasedTable.create();

  /** Works back from the end, where solving is easy, and stops asking once it is too hard. */
  void add(GameRecord game, int openingPlies) {
    // A table kept from other games would make the grades depend on the order in which they end.
    Solver solver = Solver.create();
    Position after = game.position();
    Value later = solver.solveWinner(after, EACH_POSITION).value();
    while (after.ply() > openingPlies) {
      Position before = after.undo();
      Value earlier = later.isKnown() ? solver.solveWinner(before, EACH_POSITION).value() : later;
      Colour side = before.toMove();
      grades
          .row(game.player(side))
          .merge(game.player(side.opposite()), grade(game, after, earlier, later), Grade::plus);
      after = before;
      later = earlier;
    }
  }

  Grade grade(String player, String opponent) {
    return grades.row(player).getOrDefault(opponent, Grade.NONE);
  }

  Grade grade(String player) {
    return grades.row(player).values().stream().reduce(Grade.NONE, Grade::plus);
  }

  private static Grade grade(GameRecord game, Position after, Value earlier, Value later) {
    Position before = after.undo();
    if (!earlier.winner().equals(Optional.of(before.toMove()))) {
      return new Grade(0, 0, earlier.isKnown() ? 0 : 1, null);
    }
    if (later.winner().equals(earlier.winner())) {
      return new Grade(1, 0, 0, null);
    }
    String move = before.notation(after.lastMove().orElseThrow());
    int number = Integer.parseInt(game.name());
    return new Grade(1, 1, 0, new Grade.Blunder(number, after.ply(), before.toString(), move));
  }
}
