package io.github.ferdos.app.match;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Table;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Review;
import io.github.ferdos.ai.ReviewedMove;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.util.Iterator;
import java.util.Optional;

/** Reviews a match's games, and counts the wins kept and thrown. Not thread-safe. */
final class Grader {
  private static final Budget EACH_POSITION = Budget.steps(2_000_000);
  private static final Grade UNGRADED = new Grade(0, 0, 1, null);

  private final Table<String, String, Grade> grades = HashBasedTable.create();

  /** Grades the moves after the opening, as far back from the end as the solver can prove. */
  void add(GameRecord game, int openingPlies) {
    Iterator<ReviewedMove> proved = Review.proofs(game.position(), EACH_POSITION).iterator();
    for (Position at = game.position(); at.ply() > openingPlies; at = at.undo()) {
      Colour side = at.undo().toMove();
      Grade grade = proved.hasNext() ? grade(game, proved.next()) : UNGRADED;
      grades.row(game.player(side)).merge(game.player(side.opposite()), grade, Grade::plus);
    }
  }

  Grade grade(String player, String opponent) {
    return grades.row(player).getOrDefault(opponent, Grade.NONE);
  }

  Grade grade(String player) {
    return grades.row(player).values().stream().reduce(Grade.NONE, Grade::plus);
  }

  private static Grade grade(GameRecord game, ReviewedMove move) {
    Position before = move.before();
    if (!move.valueBefore().winner().equals(Optional.of(before.toMove()))) {
      return Grade.NONE;
    }
    if (!move.isMistake()) {
      return new Grade(1, 0, 0, null);
    }
    int number = Integer.parseInt(game.name());
    String played = before.notation(move.move());
    return new Grade(1, 1, 0, new Grade.Blunder(number, move.ply(), before.toString(), played));
  }
}
