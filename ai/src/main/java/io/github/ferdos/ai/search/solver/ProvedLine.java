package io.github.ferdos.ai.search.solver;

import static java.util.Comparator.comparing;

import com.google.common.collect.Lists;
import io.github.ferdos.ai.Meter;
import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Proved;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.ai.search.mcts.Findings;
import io.github.ferdos.ai.search.mcts.Findings.RootMove;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Plays a position whose result is proved to the end, by moves that keep the result. */
public final class ProvedLine {
  /** Far more than a line takes, and an end to the work under a budget that has no time limit. */
  private static final long MAX_NODES = 1_000_000;

  private ProvedLine() {}

  /**
   * A tree stops where a bound proves the result. If its best move is proved, this plays its line
   * on, as far as it gets before the meter stops.
   */
  public static Findings finish(Position root, Findings found, Meter meter) {
    RootMove best = found.moves().get(0);
    if (!best.isProved()) {
      return found;
    }
    Position start = root.play(Lists.transform(found.line(), Cursor::decode));
    int proof = start.toMove() == root.toMove() ? best.proof() : -best.proof();
    NodeBudget budget = new NodeBudget(nodes -> meter.isStopped() ? 0 : nodes, meter::isStopped);
    Query.Context context = Query.Context.alone(budget.upTo(MAX_NODES));
    List<Integer> line = new ArrayList<>(found.line());
    for (Position at = start; !at.isOver() && !meter.isStopped(); ) {
      Move move = keeping(at, at.toMove() == start.toMove() ? proof : -proof, context).orElse(null);
      if (move == null) {
        break;
      }
      line.add(Cursor.encode(move));
      at = at.play(move);
    }
    return new Findings(found.moves(), line);
  }

  /**
   * Returns a move that keeps at least a win or a draw, which must be there to keep; or nothing if
   * the budget is spent. It is a best move, if so many nodes are enough to find one.
   */
  static Optional<Move> quickest(Position position, int proof, Query.Context context, long nodes) {
    Query query = new Query(position, context.with(context.budget().upTo(nodes)));
    int target = proof == Proved.WIN ? Scores.ANY_WIN : Scores.DRAW;
    query.know(target, Answer.YES);
    query.distance();
    return query
        .provenMove()
        .filter(move -> query.boundsOfProvenMove().low() >= target)
        .or(() -> keeping(position, proof, context));
  }

  /**
   * Some move keeps the result, as a rule by the bound that proved it. Others may be very hard to
   * settle, so all are asked for a few nodes before any is for more.
   */
  private static Optional<Move> keeping(Position position, int proof, Query.Context context) {
    TargetSearch search = new TargetSearch(position, context);
    Map<Move, Integer> ratings = search.root().rateMoves(context.budget()::isSpent);
    List<Move> open = new ArrayList<>(ratings.keySet());
    open.sort(comparing(move -> -ratings.getOrDefault(move, 0))); // A win first, and then blocks.
    if (proof == Proved.LOSS) {
      return Optional.of(open.get(0));
    }
    int target = proof == Proved.WIN ? Scores.ANY_WIN : Scores.DRAW;
    for (long nodes = 0; !open.isEmpty() && !context.budget().isSpent(); nodes = 2 * nodes + 64) {
      for (Move move : List.copyOf(open)) {
        Answer answer = search.reaches(Cursor.encode(move), target, nodes);
        if (answer == Answer.YES) {
          return Optional.of(move);
        }
        if (answer == Answer.NO) {
          open.remove(move);
        }
      }
    }
    return Optional.empty();
  }
}
