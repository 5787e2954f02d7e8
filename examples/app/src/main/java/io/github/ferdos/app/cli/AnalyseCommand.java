package io.github.ferdos.app.cli;

import io.github.ferdos.ai.Analysis;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Mcts;
import io.github.ferdos.app.io.Progress;
import io.github.ferdos.app.text.AnalysisText;
import io.github.ferdos.app.text.GameText;
import io.github.ferdos.core.Position;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "analyse", description = "Shows what the tree search thinks of each move.")
final class AnalyseCommand extends BaseCommand {
  private record Answer(double score, List<String> line, long steps, List<Rating> moves) {}

  private record Rating(String move, double score, long visits, @Nullable String proved) {}

  @Mixin BatchOptions batch = new BatchOptions();

  @Override
  public Integer call() {
    Mcts search = Mcts.builder().threads(threadsOr(1)).build();
    Budget budget = playerBudget();
    for (Position position : batch.positions(this, budget::start)) {
      AtomicReference<@Nullable Analysis> soFar = new AtomicReference<>();
      Analysis analysis =
          Progress.during(
              console(),
              () -> status(soFar.get()),
              () -> search.analyse(position, budget, soFar::set));
      if (json) {
        console().printJson(toJson(analysis));
      } else if (batch.file == null) {
        AnalysisText.table(analysis).forEach(console().out()::println);
      } else {
        console().out().println(AnalysisText.summary(analysis));
      }
    }
    return 0;
  }

  private static String status(@Nullable Analysis soFar) {
    return soFar == null ? "" : AnalysisText.score(soFar);
  }

  private static Answer toJson(Analysis analysis) {
    Position position = analysis.position();
    List<Rating> moves =
        analysis.moves().stream()
            .map(
                rated ->
                    new Rating(
                        position.notation(rated.move()),
                        rated.score(),
                        rated.visits(),
                        AnalysisText.proof(rated).orElse(null)))
            .toList();
    return new Answer(
        analysis.score(), GameText.notations(position, analysis.line()), analysis.steps(), moves);
  }
}
