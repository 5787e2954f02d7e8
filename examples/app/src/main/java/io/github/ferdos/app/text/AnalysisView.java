package io.github.ferdos.app.text;

import io.github.ferdos.ai.Analysis;
import io.github.ferdos.ai.Analysis.RatedMove;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** An analysis as JSON gives it. The names are keys. */
public record AnalysisView(double score, List<String> line, long steps, List<Rated> moves) {
  public record Rated(String move, double score, long visits, @Nullable String proved) {}

  /** Takes a way to write moves that follow one another from a position. */
  public static AnalysisView of(
      Analysis analysis, BiFunction<Position, List<Move>, List<String>> notations) {
    Position position = analysis.position();
    List<Rated> moves = new ArrayList<>();
    for (RatedMove rated : analysis.moves()) {
      String move = notations.apply(position, List.of(rated.move())).get(0);
      moves.add(
          new Rated(move, rated.score(), rated.visits(), AnalysisText.proof(rated).orElse(null)));
    }
    return new AnalysisView(
        analysis.score(), notations.apply(position, analysis.line()), analysis.steps(), moves);
  }
}
