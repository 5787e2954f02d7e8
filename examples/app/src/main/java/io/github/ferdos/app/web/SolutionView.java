package io.github.ferdos.app.web;

import io.github.ferdos.ai.Solution;
import io.github.ferdos.app.text.SolutionText;
import io.github.ferdos.app.text.ValueView;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the solver proved about a position and each of its moves. The names are JSON keys. */
record SolutionView(
    String winner, @Nullable Integer plies, List<String> best, Map<String, ValueView> values) {

  static SolutionView of(Solution solution) {
    ValueView whole = ValueView.of(solution.value());
    Map<String, ValueView> values = new LinkedHashMap<>();
    solution.moveValues().forEach((move, value) -> values.put("" + move, ValueView.of(value)));
    List<String> best = solution.bestMoves().stream().map(Object::toString).toList();
    return new SolutionView(whole.winner(), whole.plies(), best, values);
  }

  /** Takes the answer to who wins within some plies, which may be nobody. */
  static SolutionView within(Solution solution) {
    return SolutionText.provesNoWin(solution)
        ? new SolutionView("none", null, List.of(), Map.of())
        : of(solution);
  }
}
