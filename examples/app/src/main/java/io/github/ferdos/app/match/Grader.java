package io.github.ferdos.app.match;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Table;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Review;
import io.github.ferdos.ai.ReviewedMove;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.util.Iterator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
    return new Grade(1, 1, 0, new Blunder(number, move.ply(), before.toString(), played));
  }

  /**
   * How well a player kept its wins. The components are JSON keys.
   *
   * @param won the moves that it made in won positions
   * @param thrown those of them after which the position was no longer won
   * @param ungraded its moves in positions too hard for the solver
   * @param example the earliest thrown win
   */
  record Grade(long won, long thrown, long ungraded, @Nullable Blunder example) {
    static final Grade NONE = new Grade(0, 0, 0, null);

    Grade plus(Grade other) {
      return new Grade(
          won + other.won,
          thrown + other.thrown,
          ungraded + other.ungraded,
          Stream.of(example, other.example)
              .filter(Objects::nonNull)
              .min(comparingInt(Blunder::game).thenComparingInt(Blunder::ply))
              .orElse(null));
    }
  }

  /** A move that threw a win away, with the position before it as one line. */
  record Blunder(int game, int ply, String position, String move) {}
}
