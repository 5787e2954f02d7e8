package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.app.io.PositionsFile.Entry;
import io.github.ferdos.app.io.Progress;
import io.github.ferdos.app.text.GameText;
import io.github.ferdos.app.text.SolutionText;
import io.github.ferdos.app.text.ValueView;
import io.github.ferdos.core.Position;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "solve", description = "Finds the result of perfect play.")
final class SolveCommand extends BaseCommand {
  /** The table's share of the heap. A collector may round a large array up to twice its size. */
  private static final double HEAP_SHARE = 0.4;

  @Option(names = "--winner-only", description = "Finds only who wins, which is quicker.")
  boolean winnerOnly;

  @Option(
      names = "--within",
      paramLabel = "N",
      description = "Looks only for a win in N plies or fewer.")
  @Nullable Integer within;

  @Mixin BatchOptions batch = new BatchOptions();

  @Override
  public Integer call() {
    checkArgument(within == null || within >= 0, "--within \"%s\" is negative", within);
    long memory = (long) (Runtime.getRuntime().maxMemory() * HEAP_SHARE);
    Solver solver = Solver.builder().threads(threadCount()).maxMemory(memory).build();
    LongAdder nodes = new LongAdder();
    Budget budget = budget().withStepCounter(nodes);
    for (Entry entry : batch.positions(this, any -> {})) {
      Position position = entry.position();
      nodes.reset();
      Solution solution =
          Progress.during(
              console(),
              () -> "%,d nodes".formatted(nodes.sum()),
              () -> ask(solver, position, budget));
      if (json) {
        batch.printJson(console(), entry, toJson(position, solution));
      } else if (within != null && ValueView.within(solution).equals(ValueView.NO_WIN)) {
        console().out().println("nobody forces a win within " + GameText.plies(within));
      } else {
        console().out().println(SolutionText.of(position, solution));
      }
    }
    return 0;
  }

  private Solution ask(Solver solver, Position position, Budget budget) {
    if (within != null) {
      return winnerOnly
          ? solver.solveWinnerWithin(position, within, budget)
          : solver.solveWithin(position, within, budget);
    }
    if (winnerOnly) {
      return solver.solveWinner(position, budget);
    }
    boolean drawsBoard = !json && batch.file == null;
    return drawsBoard ? solver.analyse(position, budget) : solver.solve(position, budget);
  }

  private Map<String, @Nullable Object> toJson(Position position, Solution solution) {
    ValueView value = within == null ? ValueView.of(solution.value()) : ValueView.within(solution);
    Map<String, @Nullable Object> answer = new LinkedHashMap<>();
    answer.put("winner", value.winner());
    answer.put("plies", value.plies());
    if (!winnerOnly) {
      answer.put("best", solution.bestMoves().stream().map(position::notation).toList());
    }
    answer.put("nodes", solution.nodes());
    return answer;
  }
}
