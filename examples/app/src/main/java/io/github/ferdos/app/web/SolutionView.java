package io.github.ferdos.app.web;

import static io.github.ferdos.app.text.GameText.names;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.app.text.ValueView;
import io.github.ferdos.core.Position;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the solver proved about a position and each of its moves. The names are JSON keys. */
record SolutionView(
    String winner, @Nullable Integer plies, List<String> best, Map<String, ValueView> values) {

  static SolutionView of(Position game, Budget budget) {
    Solution solution = Solver.create().analyse(game, budget);
    ValueView whole = ValueView.of(solution.value());
    Map<String, ValueView> values = new LinkedHashMap<>();
    solution
        .moveValues()
        .forEach((move, value) -> values.put(move.toString(), ValueView.of(value)));
    return new SolutionView(whole.winner(), whole.plies(), names(solution.bestMoves()), values);
  }

  /** Asks only who wins within some plies, which may be nobody. */
  static SolutionView within(Position game, int plies, Budget budget) {
    Solution solution = Solver.create().solveWithin(game, plies, budget);
    ValueView whole = ValueView.within(solution);
    List<String> best = whole.equals(ValueView.NO_WIN) ? List.of() : names(solution.bestMoves());
    return new SolutionView(whole.winner(), whole.plies(), best, Map.of());
  }
}
