package io.github.ferdos.app.cli;

import io.github.ferdos.ai.Analysis;
import io.github.ferdos.ai.Analysis.RatedMove;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Mcts;
import io.github.ferdos.app.io.PositionsFile.Entry;
import io.github.ferdos.app.view.GameText;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.core.Position;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "analyse", description = "Shows what the tree search thinks of each move.")
final class AnalyseCommand extends BaseCommand {
  private static final String ROW = "%-6s %6s %12s  %s";

  @Mixin Source.Batch batch = new Source.Batch();

  @Override
  void run() {
    Mcts search = Mcts.builder().threads(threadsOr(1)).build();
    Budget budget = playerBudget();
    for (Entry entry : batch.positions(this, budget::start)) {
      Position position = entry.position();
      AtomicReference<@Nullable Analysis> soFar = new AtomicReference<>();
      Analysis analysis =
          withStatus(
              () -> Optional.ofNullable(soFar.get()).map(AnalyseCommand::score).orElse(""),
              () -> search.analyse(position, budget, soFar::set));
      if (json) {
        println(
            batch
                .row(entry)
                .putAll(Json.analysis(analysis, line -> GameText.notations(position, line))));
      } else if (batch.file == null) {
        printTable(analysis);
      } else {
        println(summary(analysis));
      }
    }
  }

  /** Returns the score and the steps that it took. */
  private static String score(Analysis analysis) {
    String side = analysis.position().toMove().displayName();
    return String.format(
        Locale.ROOT, "%+.2f for %s after %,d steps", analysis.score(), side, analysis.steps());
  }

  /** Returns the score and the main line, on one line. */
  private static String summary(Analysis analysis) {
    List<String> line = GameText.notations(analysis.position(), analysis.line());
    return score(analysis) + "; line: " + String.join(" ", line);
  }

  /** Prints a line for each move, best first, and last the summary, where it stays in sight. */
  private void printTable(Analysis analysis) {
    println(ROW.formatted("move", "score", "visits", "proved"));
    for (RatedMove rated : analysis.moves()) {
      String move = analysis.position().notation(rated.move());
      String score = rated.isGuess() ? "?" : String.format(Locale.ROOT, "%+.2f", rated.score());
      println(ROW.formatted(move, score, rated.visits(), Json.proof(rated).orElse("")).strip());
    }
    println("");
    println(summary(analysis));
  }
}
