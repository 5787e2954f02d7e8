package io.github.ferdos.ai;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.github.ferdos.ai.internal.Budgets;
import io.github.ferdos.ai.search.EvenSearch;
import io.github.ferdos.ai.search.EvenSearch.Rating;
import io.github.ferdos.ai.search.EvenSearch.Starts;
import io.github.ferdos.ai.search.mcts.Findings.RootMove;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.List;
import java.util.function.BiFunction;

/** The pie rule's two decisions, for any player that can rate a position within a budget. */
final class PieRule {
  private static final EvenSearch.Aim ONE_OPENING = new EvenSearch.Aim(1, 1, 64);

  private PieRule() {}

  /** Returns the next move towards the most even position that the player finds. */
  static Move open(
      Position position, int plies, Budget budget, BiFunction<Position, Budget, Rating> player) {
    Meter meter = budget.start(position);
    Budget each = budget.withoutClock().withSeed(meter.random().nextLong());
    List<Rating> found =
        EvenSearch.run(
            new Starts(position, Math.max(1, plies), meter.random(), meter::isStopped),
            ONE_OPENING,
            (start, steps, stop) ->
                player.apply(start, each.withSteps(steps).withCancellation(stop)),
            new EvenSearch.Limits(
                budget.stepLimit().orElse(Long.MAX_VALUE),
                budget.timeFor(position).map(NANOSECONDS::convert).orElse(Long.MAX_VALUE),
                1,
                meter::isStopped));
    return found.isEmpty()
        ? meter.pick(position.legalMoves())
        : found.get(0).position().moves().get(position.ply());
  }

  /**
   * Returns what a tree search thinks of a position. A short search overrates the side to move,
   * whose next move it knows best, so this is the mean of two: before the best move, and after it.
   */
  static Rating rate(Mcts search, Position position, Budget budget) {
    Budget half = Budgets.share(budget, position, 0.5);
    Meter meter = half.start(position);
    RootMove best = search.search(position, meter, any -> {}).moves().get(0);
    double score = forWhite(position, best);
    Position next = position.play(Cursor.decode(best.move()));
    if (best.isProved() || next.isOver()) {
      // A move that is proved to draw may lead while others are still open.
      return new Rating(position, score, best.isProved() && score != 0, meter.steps());
    }
    Meter second = half.start(next);
    double later = forWhite(next, search.search(next, second, any -> {}).moves().get(0));
    return new Rating(position, (score + later) / 2, false, meter.steps() + second.steps());
  }

  private static double forWhite(Position position, RootMove move) {
    return position.toMove() == Colour.WHITE ? move.score() : -move.score();
  }

  /** Returns whether a side is the better one. */
  static boolean favours(Rating rating, Colour side) {
    return (side == Colour.WHITE ? rating.score() : -rating.score()) > 0;
  }
}
