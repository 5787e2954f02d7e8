package io.github.ferdos.app.cli;

import io.github.ferdos.ai.Analysis;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Mcts;
import io.github.ferdos.app.io.PositionsFile.Entry;
import io.github.ferdos.app.io.Progress;
import io.github.ferdos.app.text.AnalysisText;
import io.github.ferdos.app.text.AnalysisView;
import io.github.ferdos.app.text.GameText;
import io.github.ferdos.core.Position;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "analyse", description = "Shows what the tree search thinks of each move.")
final class AnalyseCommand extends BaseCommand {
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
}
