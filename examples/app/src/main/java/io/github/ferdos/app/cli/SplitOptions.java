package io.github.ferdos.app.cli;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.split.Job;
import io.github.ferdos.ai.split.JobAnswer;
import io.github.ferdos.ai.split.SplitSolve;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.split.JobFolder;
import io.github.ferdos.core.Position;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The two halves of a split solve: writing a round of jobs, and doing one. */
final class SplitOptions {
  private static final Duration USUAL_TIME = Duration.ofMinutes(1);

  private record RoundView(String winner, List<String> jobs, int answers, long nodes) {}

  private record AnswerView(String position, boolean settled, long nodes) {}

  @Option(
      names = "--split",
      paramLabel = "FOLDER",
      description = "Reads the answers in a folder, and writes the next jobs there.")
  @Nullable Path folder;

  @Option(
      names = "--job",
      paramLabel = "FILE",
      description = "Does one job of a split solve, and stores the answer beside it.")
  @Nullable Path job;

  static void split(BaseCommand command, Path folder, Position position) {
    Console console = command.console();
    JobFolder.Round round =
        JobFolder.split(
            folder, position, command.budget(), command.plugins().variants(), console::printError);
    SplitSolve solve = round.solve();
    List<String> jobs = round.jobs().stream().map(Path::toString).toList();
    int answers = round.answers().size();
    long nodes = round.answers().stream().mapToLong(JobAnswer::nodes).sum();
    if (command.json) {
      String winner = solve.winner().map(Object::toString).orElseGet(solve::toString);
      console.printJson(new RoundView(winner, jobs, answers, nodes));
    } else {
      console.out().printf("%s; jobs done: %,d; nodes: %,d%n", solve, answers, nodes);
      jobs.forEach(console.out()::println);
    }
  }

  static void run(BaseCommand command, Path file, Solver solver) {
    JobAnswer answer =
        JobFolder.run(file, command.plugins().variants(), solver, job -> budget(command, job));
    if (command.json) {
      String position = answer.job().position().toString();
      command.console().printJson(new AnswerView(position, answer.isSettled(), answer.nodes()));
    } else {
      command.console().out().println(answer);
    }
  }

  /** The command's own limits go before those that {@code --split} was given. */
  private static Budget budget(BaseCommand command, Job job) {
    boolean stored = job.budget().timeLimit().isPresent() || job.budget().stepLimit().isPresent();
    return stored && command.time == null && command.steps == null
        ? job.budget()
        : command.budgetOr(USUAL_TIME);
  }
}
