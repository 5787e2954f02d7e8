package io.github.ferdos.ai.search.mcts;

import static io.github.ferdos.ai.knowledge.Proved.OPEN;

import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.Proved;
import io.github.ferdos.ai.search.mcts.Findings.RootMove;
import io.github.ferdos.core.engine.Engine;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * Extends a search's findings to every legal move. A move that was merged with another gets that
 * one's figures. A move that was pruned, or never tried, gets what the knowledge's bounds prove
 * about it, or else the score of the worst open move that was tried.
 */
final class AllMoves {
  private final Knowledge knowledge;
  private final Engine engine;
  private final BooleanSupplier stopped;
  private final int[] legal;
  private final int[] scratch;
  private final Map<Integer, Integer> bounds = new HashMap<>();

  /** The knowledge must stand at the root whenever a method is called. */
  AllMoves(Knowledge knowledge, BooleanSupplier stopped) {
    this.knowledge = knowledge;
    this.stopped = stopped;
    engine = knowledge.engine();
    scratch = engine.newMoveArray();
    legal = engine.newMoveArray();
  }

  /** Tests the moves that the search will not try, while there is still time for slow tests. */
  void provePruned(Findings found) {
    Map<Integer, RootMove> all = new HashMap<>();
    found.moves().forEach(move -> add(move, all));
    addPruned(all, 0);
  }

  Findings extend(Findings found) {
    double guess =
        found.moves().stream()
            .filter(move -> move.visits() > 0 && move.proof() != Proved.LOSS)
            .mapToDouble(move -> move.proof() == Proved.WIN ? 0 : move.score())
            .min()
            .orElse(0);
    Map<Integer, RootMove> all = new LinkedHashMap<>();
    for (RootMove move : found.moves()) {
      add(move.visits() > 0 ? move : untried(move.move(), guess), all);
    }
    addPruned(all, guess);
    Map<Integer, Double> own = shareVisits(found);
    all.replaceAll((code, move) -> move.withOwnVisits(own.getOrDefault(code, 0.0)));
    return Findings.of(all.values(), List.of(found));
  }

  private Map<Integer, Double> shareVisits(Findings found) {
    Map<Integer, Double> own = new HashMap<>();
    for (RootMove move : found.moves()) {
      for (int i = 0, count = knowledge.equivalentMoves(move.move(), scratch); i < count; i++) {
        own.merge(scratch[i], move.visits() / (double) count, Double::sum);
      }
    }
    return own;
  }

  private void addPruned(Map<Integer, RootMove> all, double guess) {
    // A pruned move is no better than some move that was kept.
    boolean lost = all.values().stream().allMatch(move -> move.proof() == Proved.LOSS);
    for (int i = 0, count = engine.legalMoves(legal); i < count; i++) {
      if (!all.containsKey(legal[i])) {
        add(lost ? new RootMove(legal[i], Proved.LOSS, 0, 0) : untried(legal[i], guess), all);
      }
    }
  }

  private void add(RootMove move, Map<Integer, RootMove> all) {
    all.put(move.move(), move);
    for (int i = 0, count = knowledge.equivalentMoves(move.move(), scratch); i < count; i++) {
      all.putIfAbsent(
          scratch[i], new RootMove(scratch[i], move.proof(), move.visits(), move.mean()));
    }
  }

  private RootMove untried(int move, double guess) {
    if (!bounds.containsKey(move)) {
      int mover = engine.side();
      knowledge.play(move);
      if (engine.isOver() || !knowledge.tuning().slow() || !stopped.getAsBoolean()) {
        int proof = knowledge.proof();
        bounds.put(move, proof == OPEN || engine.side() == mover ? proof : -proof);
      }
      knowledge.undo();
    }
    return new RootMove(move, bounds.getOrDefault(move, OPEN), 0, guess);
  }
}
