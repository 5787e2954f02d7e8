package io.github.ferdos.app.text;

import io.github.ferdos.ai.Analysis;
import io.github.ferdos.ai.Analysis.RatedMove;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A tree search's analysis for a person. */
public final class AnalysisText {
  private static final String ROW = "%-6s %6s %12s  %s";

  private AnalysisText() {}

  /** Returns the score and the steps that it took. */
  public static String score(Analysis analysis) {
    String side = GameText.side(analysis.position().toMove());
    return String.format(
        Locale.ROOT, "%+.2f for %s after %,d steps", analysis.score(), side, analysis.steps());
  }

  /** Returns the score and the main line, on one line. */
  public static String summary(Analysis analysis) {
    List<String> line = GameText.notations(analysis.position(), analysis.line());
    return score(analysis) + "; line: " + String.join(" ", line);
  }

  /** Returns a line for each move, best first, and last the summary, where it stays in sight. */
  public static List<String> table(Analysis analysis) {
    List<String> lines = new ArrayList<>();
    lines.add(ROW.formatted("move", "score", "visits", "proved"));
    for (RatedMove rated : analysis.moves()) {
      String move = analysis.position().notation(rated.move());
      String score = String.format(Locale.ROOT, "%+.2f", rated.score());
      lines.add(ROW.formatted(move, score, rated.visits(), proof(rated).orElse("")).strip());
    }
    lines.add("");
    lines.add(summary(analysis));
    return lines;
  }

  /** Returns {@code win}, {@code loss} or {@code draw}, for the mover, if the move is proved. */
  static Optional<String> proof(RatedMove rated) {
    String result = rated.score() > 0 ? "win" : rated.score() < 0 ? "loss" : "draw";
    return rated.value().isKnown() ? Optional.of(result) : Optional.empty();
  }
}
