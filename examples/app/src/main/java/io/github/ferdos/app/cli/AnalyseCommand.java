package io.github.ferdos.app.cli;

import com.google.common.base.Strings;
import io.github.ferdos.ai.Analysis;
import io.github.ferdos.ai.Analysis.RatedMove;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Mcts;
import io.github.ferdos.app.io.PositionsFile.Entry;
import io.github.ferdos.app.io.Progress;
import io.github.ferdos.app.view.GameText;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.app.view.Json.AnalysisView;
import io.github.ferdos.core.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "analyse", description = "Shows what the tree search thinks of each move.")
final class AnalyseCommand extends BaseCommand {
  private static final String ROW = "%-6s %6s %12s  %s";

  @Mixin BatchOptions batch = new BatchOptions();

  @Override
  public Integer call() {
    Mcts search = Mcts.builder().threads(threadsOr(1)).build();
    Budget budget = playerBudget();
    for (Entry entry : batch.positions(this, budget::start)) {
      Position position = entry.position();
      AtomicReference<@Nullable Analysis> soFar = new AtomicReference<>();
      Analysis analysis =
          Progress.during(
              console(),
              () -> status(soFar.get()),
              () -> search.analyse(position, budget, soFar::set));
      if (json) {
        batch.printJson(console(), entry, AnalysisView.of(analysis, GameText::notations));
      } else if (batch.file == null) {
        table(analysis).forEach(console().out()::println);
      } else {
        console().out().println(summary(analysis));
      }
    }
    return 0;
  }

  private static String status(@Nullable Analysis soFar) {
    return soFar == null ? "" : score(soFar);
  }

  /** Returns the score and the steps that it took. */
  private static String score(Analysis analysis) {
    String side = GameText.side(analysis.position().toMove());
    return String.format(
        Locale.ROOT, "%+.2f for %s after %,d steps", analysis.score(), side, analysis.steps());
  }

  /** Returns the score and the main line, on one line. */
  private static String summary(Analysis analysis) {
    List<String> line = GameText.notations(analysis.position(), analysis.line());
    return score(analysis) + "; line: " + String.join(" ", line);
  }

  /** Returns a line for each move, best first, and last the summary, where it stays in sight. */
  private static List<String> table(Analysis analysis) {
    List<String> lines = new ArrayList<>();
    lines.add(ROW.formatted("move", "score", "visits", "proved"));
    for (RatedMove rated : analysis.moves()) {
      String move = analysis.position().notation(rated.move());
      String score = rated.isGuess() ? "?" : String.format(Locale.ROOT, "%+.2f", rated.score());
      lines.add(
          ROW.formatted(move, score, rated.visits(), Strings.nullToEmpty(Json.proof(rated)))
              .strip());
    }
    lines.add("");
    lines.add(summary(analysis));
    return lines;
  }
}
