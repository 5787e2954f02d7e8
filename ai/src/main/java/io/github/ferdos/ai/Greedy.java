package io.github.ferdos.ai;

import io.github.ferdos.ai.guide.Games;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.engine.Engine;
import java.util.ArrayList;
import java.util.List;

/** Rates the position after each move, and picks at random among the best. */
final class Greedy implements Strategy {
  /** A move that there was no time to look at ranks just below a harmless one. */
  private static final int UNSEEN = -1;

  @Override
  public Move choose(Position position, Budget budget) {
    Meter meter = budget.start(position);
    meter.step();
    Knowledge knowledge = Games.knowledge(position);
    Engine engine = knowledge.engine();

    List<Move> best = new ArrayList<>();
    int bestRating = Integer.MIN_VALUE;
    for (Move move : position.legalMoves()) {
      int code = Cursor.encode(move);
      boolean unseen = knowledge.tuning().slow() && meter.isStopped() && !ends(engine, code);
      int rating = unseen ? UNSEEN : knowledge.rateMove(code);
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

  private static boolean ends(Engine engine, int move) {
    engine.play(move);
    boolean over = engine.isOver();
    engine.undo();
    return over;
  }
}
