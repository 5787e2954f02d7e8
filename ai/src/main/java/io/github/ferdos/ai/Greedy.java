package io.github.ferdos.ai;

import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.engine.Engine;
import java.util.ArrayList;
import java.util.List;

/** Rates the position after each move, and picks at random among the best. */
final class Greedy implements Strategy {
  /** A finished game outweighs any rating. */
  private static final int WIN = 2 * Knowledge.DECISIVE;

  /** A move that there was no time to look at ranks just below a harmless one. */
  private static final int UNSEEN = -1;

  @Override
  public Move choose(Position position, Budget budget) {
    Meter meter = budget.start(position);
    meter.step();
    Knowledge knowledge = Games.knowledge(position);
    Engine engine = knowledge.engine();
    int me = engine.side();
    List<Move> best = new ArrayList<>();
    int bestRating = Integer.MIN_VALUE;
    for (Move move : position.legalMoves()) {
      knowledge.play(Cursor.encode(move));
      int rating;
      if (engine.isOver()) {
        rating = engine.winner() == Engine.NOBODY ? 0 : engine.winner() == me ? WIN : -WIN;
      } else {
        rating = knowledge.tuning().slow() && meter.isStopped() ? UNSEEN : knowledge.rate(me);
      }
      knowledge.undo();
      if (rating > bestRating) {
        best.clear();
        bestRating = rating;
      }
      if (rating == bestRating) {
        best.add(move);
      }
    }
    return meter.pick(best);
  }
}
