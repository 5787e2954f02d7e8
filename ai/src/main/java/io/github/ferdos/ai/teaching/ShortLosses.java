package io.github.ferdos.ai.teaching;

import com.google.common.collect.Iterables;
import io.github.ferdos.ai.guide.Games;
import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.search.Resources;
import io.github.ferdos.ai.search.solver.NodeBudget;
import io.github.ferdos.ai.search.solver.Query;
import io.github.ferdos.ai.search.solver.TranspositionTable;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Finds whether a move lets the other side force a short win, and a move that does not. */
public final class ShortLosses {
  /** About as far as a person sees a forced win. */
  private static final int MAX_PLIES = 7;

  /** A move that holds out, if one was found; or else whether every move is proved to lose. */
  public record Escape(@Nullable Move move, boolean allLose) {}

  private final TranspositionTable table = new TranspositionTable(Resources.DEFAULT);
  private final Position position;

  /** Looks at the moves of this position. */
  public ShortLosses(Position position) {
    this.position = position;
  }

  /** Returns the plies after a move in which it loses, if they are few. */
  public OptionalInt pliesAfter(Move move, NodeBudget nodes) {
    for (int plies = 0; plies <= MAX_PLIES; plies++) {
      Answer loses = loses(move, plies, nodes);
      if (loses != Answer.NO) {
        return loses == Answer.YES ? OptionalInt.of(plies) : OptionalInt.empty();
      }
    }
    return OptionalInt.empty();
  }

  /** Looks for a move that does not lose within so many plies, and tries this one first. */
  public Escape escape(Move first, int plies, NodeBudget nodes) {
    boolean allLose = true;
    for (Move move : Iterables.concat(List.of(first), position.legalMoves())) {
      Answer loses = loses(move, plies, nodes);
      if (loses == Answer.NO) {
        return new Escape(move, false);
      }
      allLose &= loses == Answer.YES;
    }
    return new Escape(null, allLose);
  }

  private Answer loses(Move move, int plies, NodeBudget nodes) {
    Position after = position.play(move);
    Optional<Colour> other = Optional.of(position.toMove().opposite());
    if (after.isOver() || plies == 0) {
      return after.winner().equals(other) ? Answer.YES : Answer.NO;
    }
    if (nodes.isSpent()) {
      return Answer.OPEN;
    }
    Query query = new Query(after, new Query.Context(Games::knowledge, table, 1, nodes));
    if (!query.winnerWithin(plies)) {
      return Answer.OPEN;
    }
    boolean lost =
        after.toMove() == position.toMove() ? query.bounds().high() < 0 : query.bounds().low() > 0;
    return lost ? Answer.YES : Answer.NO;
  }
}
