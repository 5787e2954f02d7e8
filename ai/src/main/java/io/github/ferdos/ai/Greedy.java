package io.github.ferdos.ai;

import com.google.common.collect.Maps;
import io.github.ferdos.ai.internal.Games;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.engine.Engine;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The player that rates the position after each move, and picks at random among the best. */
final class Greedy implements Strategy {
  /** A move that there was no time to look at ranks just below a harmless one. */
  private static final int UNSEEN = -1;

  @Override
  public Move choose(Position position, Budget budget) {
    Meter meter = budget.start(position);
    meter.step();
    Map<Move, Integer> ratings = rate(position, Games.knowledge(position), meter);
    Integer best = Collections.max(ratings.values());
    return meter.pick(List.copyOf(Maps.filterValues(ratings, best::equals).keySet()));
  }

  /** Returns the {@link Knowledge#rateMove} of each legal move, in order. */
  static Map<Move, Integer> rate(Position position, Knowledge knowledge, Meter meter) {
    Map<Move, Integer> ratings = new LinkedHashMap<>();
    for (Move move : position.legalMoves()) {
      int code = Cursor.encode(move);
      boolean unseen =
          knowledge.tuning().slow() && meter.isStopped() && !ends(knowledge.engine(), code);
      ratings.put(move, unseen ? UNSEEN : knowledge.rateMove(code));
    }
    return ratings;
  }

  private static boolean ends(Engine engine, int move) {
    engine.play(move);
    boolean over = engine.isOver();
    engine.undo();
    return over;
  }
}
