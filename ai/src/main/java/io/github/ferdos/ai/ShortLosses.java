package io.github.ferdos.ai;

import com.google.common.collect.Iterables;
import io.github.ferdos.ai.knowledge.Verdict;
import io.github.ferdos.ai.search.solver.NodeBudget;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Finds whether a move lets the other side force a short win, and a move that does not. */
final class ShortLosses {
  /** About as far as a person sees a forced win. */
  private static final int MAX_PLIES = 7;

  /** A move that holds out, if one was found; or else whether every move is proved to lose. */
  record Escape(@Nullable Move move, boolean allLose) {}

  private final Solver solver;
  private final Position position;
  private final Meter meter;

  ShortLosses(Solver solver, Position position, Meter meter) {
    this.solver = solver;
    this.position = position;
    this.meter = meter;
  }

  /** Returns the plies after a move in which it loses, if they are few. It spends half at most. */
  OptionalInt pliesAfter(Move move) {
    for (int plies = 0; plies <= MAX_PLIES; plies++) {
      Verdict loses = loses(move, plies, meter.halfOfTheNodes());
      if (loses != Verdict.NO) {
        return loses == Verdict.YES ? OptionalInt.of(plies) : OptionalInt.empty();
      }
    }
    return OptionalInt.empty();
  }

  /** Looks for a move that does not lose within so many plies, and tries this one first. */
  Escape escape(Move first, int plies) {
    boolean allLose = true;
    for (Move move : Iterables.concat(List.of(first), position.legalMoves())) {
      Verdict loses = loses(move, plies, meter.nodes());
      if (loses == Verdict.NO) {
        return new Escape(move, false);
      }
      allLose &= loses == Verdict.YES;
    }
    return new Escape(null, allLose);
  }

  private Verdict loses(Move move, int plies, NodeBudget nodes) {
    Position after = position.play(move);
    Optional<Colour> other = Optional.of(position.toMove().opposite());
    if (after.isOver() || plies == 0) {
      return after.winner().equals(other) ? Verdict.YES : Verdict.NO;
    }
    if (meter.isStopped()) {
      return Verdict.OPEN;
    }
    return solver.ask(
        after,
        nodes,
        query -> {
          if (!query.winnerWithin(plies)) {
            return Verdict.OPEN;
          }
          return Value.of(after, query.bounds()).winner().equals(other) ? Verdict.YES : Verdict.NO;
        });
  }
}
