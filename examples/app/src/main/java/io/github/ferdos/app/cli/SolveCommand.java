package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.split.Job;
import io.github.ferdos.ai.split.JobAnswer;
import io.github.ferdos.ai.split.SplitSolve;
import io.github.ferdos.app.io.ExplainedException;
import io.github.ferdos.app.io.OutputFile;
import io.github.ferdos.app.io.PositionsFile.Entry;
import io.github.ferdos.app.view.BoardText;
import io.github.ferdos.app.view.GameText;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.proof.ProofException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "solve", description = "Finds the result of perfect play.")
final class SolveCommand extends BaseCommand {
  /** The table's share of the heap. A collector may round a large array up to twice its size. */
  private static final double HEAP_SHARE = 0.4;

  /** Its share when a proof is to be written, which may take another quarter. */
  private static final double HEAP_SHARE_BESIDE_PROOF = 0.25;

  private static final Duration USUAL_JOB_TIME = Duration.ofMinutes(1);

  @Option(names = "--winner-only", description = "Finds only who wins, which is quicker.")
  boolean winnerOnly;

  @Option(
      names = "--within",
      paramLabel = "N",
      description = "Looks only for a win in N plies or fewer.")
  @Nullable Integer within;

  @Option(names = "--proof", paramLabel = "FILE", description = "Also writes a proof, for verify.")
  @Nullable Path proof;

  @Option(
      names = "--split",
      paramLabel = "FOLDER",
      description = "Reads the answers in a folder, and writes the next jobs there.")
  @Nullable Path folder;

  @Option(
      names = "--job",
      paramLabel = "FILE",
      description = "Does one job of a split solve, and stores the answer beside it.")
  @Nullable Path jobFile;

  @Mixin Source.Batch batch = new Source.Batch();

  @Override
  void run() {
    checkArgument(within == null || within >= 0, "--within \"%s\" is negative", within);
    checkArgument(
        Stream.of(proof, folder, jobFile, within == null ? batch.file : within)
                .filter(Objects::nonNull)
                .count()
            <= 1,
        "--proof, --split and --job go neither together nor with --within or --positions");
    if (folder != null) {
      split(folder, batch.position(this));
    } else if (jobFile != null) {
      batch.checkUnused("--job");
      runJob(jobFile, solver(threadsOr(1)));
    } else {
      solve(solver(threadCount()), proof == null ? null : OutputFile.claim(proof, force));
    }
  }

  private Solver solver(int threads) {
    double share = proof == null ? HEAP_SHARE : HEAP_SHARE_BESIDE_PROOF;
    long memory = (long) (Runtime.getRuntime().maxMemory() * share);
    return Solver.builder().threads(threads).maxMemory(memory).build();
  }

  private void solve(Solver solver, @Nullable OutputFile proofFile) {
    LongAdder nodes = new LongAdder();
    Budget budget = budget().withStepCounter(nodes);
    for (Entry entry : batch.positions(this, any -> {})) {
      Position position = entry.position();
      nodes.reset();
      Supplier<String> status = () -> "%,d nodes".formatted(nodes.sum());
      Solution solution = withStatus(status, () -> ask(solver, position, budget));
      if (!json) {
        println(toText(position, solution));
      }
      Json answer = toJson(position, solution);
      try {
        if (proofFile != null) {
          answer.put("entries", null);
          int entries =
              withStatus(status, () -> prove(solver, position, solution, budget, proofFile));
          answer.put("entries", entries);
          if (!json) {
            console().out().printf("proof: %,d entries%n", entries);
          }
        }
      } finally {
        if (json) {
          println(batch.row(entry).putAll(answer)); // The result stands without its proof.
        }
      }
    }
  }

  private static int prove(
      Solver solver, Position position, Solution solution, Budget budget, OutputFile file) {
    if (!solution.value().isKnown()) {
      throw new ExplainedException("no proof was written: the result is unknown");
    }
    AtomicInteger entries = new AtomicInteger();
    try {
      file.write(
          out -> {
            Writer text = new OutputStreamWriter(out, UTF_8);
            entries.set(solver.prove(position, budget, text));
            text.flush();
          });
    } catch (ProofException e) {
      throw new ExplainedException("no proof was written: " + e.getMessage(), e);
    }
    return entries.get();
  }

  private String toText(Position position, Solution solution) {
    return within != null && Json.hasNoWin(solution)
        ? "nobody forces a win within " + GameText.plies(within)
        : BoardText.solution(position, solution);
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

  private Json toJson(Position position, Solution solution) {
    Json answer = within == null ? Json.value(solution.value()) : Json.within(solution);
    if (!winnerOnly) {
      answer.put("best", solution.bestMoves().stream().map(position::notation).toList());
    }
    return answer.put("nodes", solution.nodes());
  }

  private void split(Path folder, Position position) {
    JobFolder.Round round =
        JobFolder.split(folder, position, budget(), plugins().variants(), console()::printError);
    SplitSolve solve = round.solve();
    List<String> jobs = round.jobs().stream().map(Path::toString).toList();
    int answers = round.answers().size();
    long nodes = round.answers().stream().mapToLong(JobAnswer::nodes).sum();
    if (json) {
      String winner = solve.winner().map(Object::toString).orElseGet(solve::toString);
      println(
          Json.of("winner", winner).put("jobs", jobs).put("answers", answers).put("nodes", nodes));
    } else {
      console().out().printf("%s; jobs done: %,d; nodes: %,d%n", solve, answers, nodes);
      jobs.forEach(this::println);
    }
  }

  private void runJob(Path file, Solver solver) {
    JobAnswer answer = JobFolder.run(file, plugins().variants(), solver, this::budgetFor);
    Json state = Json.of("position", answer.job().position()).put("settled", answer.isSettled());
    printResult(state.put("nodes", answer.nodes()), answer.toString());
  }

  /** The command's own limits go before those that {@code --split} was given. */
  private Budget budgetFor(Job job) {
    boolean stored = job.budget().timeLimit().isPresent() || job.budget().stepLimit().isPresent();
    return stored && time == null && steps == null ? job.budget() : budgetOr(USUAL_JOB_TIME);
  }
}
