package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;

import com.google.common.io.MoreFiles;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.split.Job;
import io.github.ferdos.ai.split.JobAnswer;
import io.github.ferdos.ai.split.SplitSolve;
import io.github.ferdos.app.io.OutputFile;
import io.github.ferdos.app.io.UserFiles;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The checkpoint of a split solve: a folder with a file {@code NAME.job} for each job, and {@code
 * NAME.answer} for each that has ended, beside a {@code NAME.table} of the costliest positions that
 * it proved. Jobs and answers are known by their content, never by their names.
 */
final class JobFolder {
  /** Loading so much takes about a second. */
  private static final int MOST_TABLE_BYTES = 96 << 20;

  /** Where a solve stands, with the files of the jobs to do, and all the answers so far. */
  record Round(SplitSolve solve, List<Path> jobs, List<JobAnswer> answers) {}

  private JobFolder() {}

  /**
   * Reads a folder, which is made if it is missing, and writes the next jobs there.
   *
   * @param warn is told of each answer that is damaged, and so counts as lost
   * @throws IllegalArgumentException if a file is from another solve; nothing is written then
   */
  static Round split(
      Path folder, Position position, Budget budget, Variants variants, Consumer<String> warn) {
    create(folder);
    for (Path file : UserFiles.list(folder, "job")) {
      read(file, text -> Job.read(text, variants)).ifPresent(job -> check(file, job, position));
    }
    SplitSolve solve = SplitSolve.of(position);
    List<JobAnswer> answers = new ArrayList<>();
    for (Path file : UserFiles.list(folder, "answer")) {
      Optional<JobAnswer> answer = answerIn(file, position, variants);
      answer.ifPresentOrElse(
          answers::add, () -> warn.accept("\"" + file + "\" is damaged, and counts as lost"));
    }
    answers.forEach(solve::add);
    List<Path> jobs = new ArrayList<>();
    for (Job job : solve.jobs()) {
      Path file = folder.resolve(job.name() + ".job");
      String text = job.withBudget(budget).toText();
      if (!Files.exists(file) || !read(file, text::equals)) {
        write(file, text.getBytes(UTF_8));
      }
      jobs.add(file);
    }
    return new Round(solve, jobs, answers);
  }

  /**
   * Runs the job in a file, unless it is settled already, and returns the answer that then lies
   * beside it. Only a settled answer replaces an earlier one, on whose guess later jobs may rest.
   */
  static JobAnswer run(Path file, Variants variants, Solver solver, Function<Job, Budget> budget) {
    Job job =
        read(file, text -> Job.read(text, variants))
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "\"" + file + "\" is no job, or a damaged one that --split writes anew"));
    Path beside = beside(file, "answer");
    OutputFile output = OutputFile.claim(beside, /* replace= */ true);
    OutputFile.checkDistinct(beside, file);
    Optional<JobAnswer> earlier = answerTo(job, beside, variants);
    if (earlier.isPresent() && earlier.get().isSettled()) {
      return earlier.get();
    }
    loadTables(solver, job, file, variants);
    JobAnswer answer = job.run(solver, budget.apply(job));
    earlier = answerTo(job, beside, variants); // The same job may have ended meanwhile.
    if (earlier.isPresent() && !answer.isSettled()) {
      return earlier.get();
    }
    output.write(answer.toText().getBytes(UTF_8));
    write(beside(file, "table"), solver.exportTable(job.position()));
    return answer;
  }

  private static Path beside(Path file, String extension) {
    return file.resolveSibling(MoreFiles.getNameWithoutExtension(file) + "." + extension);
  }

  private static Optional<JobAnswer> answerTo(Job job, Path file, Variants variants) {
    return Files.exists(file)
        ? answerIn(file, job.root(), variants).filter(old -> old.job().name().equals(job.name()))
        : Optional.empty();
  }

  private static Optional<JobAnswer> answerIn(Path file, Position solve, Variants variants) {
    Optional<JobAnswer> answer = read(file, text -> JobAnswer.read(text, variants));
    answer.ifPresent(found -> check(file, found.job(), solve));
    return answer;
  }

  private static void check(Path file, Job job, Position solve) {
    checkArgument(
        job.root().equals(solve),
        "\"%s\" is from another solve: of \"%s\", and not of \"%s\"",
        file,
        job.root(),
        solve);
  }

  private static <T> T read(Path file, Function<String, T> parse) {
    String text = UserFiles.text(UserFiles.read(file));
    try {
      return parse.apply(text);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("\"" + file + "\": " + e.getMessage(), e);
    }
  }

  /** What has a job's name belongs to that job, or is damaged. */
  private static void write(Path file, byte[] content) {
    OutputFile.claim(file, /* replace= */ true).write(content);
  }

  private static void create(Path folder) {
    checkArgument(
        Files.isDirectory(folder) || !Files.exists(folder), "\"%s\" is not a folder", folder);
    try {
      Files.createDirectories(folder.toFile().getCanonicalFile().toPath());
    } catch (IOException e) {
      throw new IllegalArgumentException(UserFiles.cannotWrite(folder, e), e);
    }
  }

  private record SavedTable(Path file, int sharedMoves) {}

  /**
   * Gives a solver the tables beside a job's file, from the jobs whose moves begin most alike. They
   * only save work, so one that is missing, damaged or from another game or release is passed over.
   */
  private static void loadTables(Solver solver, Job job, Path file, Variants variants) {
    List<SavedTable> tables = new ArrayList<>();
    for (Path table : UserFiles.list(file.toAbsolutePath().resolveSibling(""), "table")) {
      readIfSound(beside(table, "answer"), text -> JobAnswer.read(UserFiles.text(text), variants))
          .ifPresent(answer -> tables.add(new SavedTable(table, sharedMoves(job, answer.job()))));
    }
    tables.sort(comparingInt(SavedTable::sharedMoves).reversed());
    long loaded = 0;
    for (int i = 0; i < tables.size() && loaded < MOST_TABLE_BYTES; i++) {
      byte[] bytes = readIfSound(tables.get(i).file, Optional::of).orElse(new byte[0]);
      loaded += solver.importTable(job.position(), bytes) ? bytes.length : 0;
    }
  }

  private static int sharedMoves(Job one, Job other) {
    Object[] moves = one.position().moves().toArray();
    int mismatch = Arrays.mismatch(moves, other.position().moves().toArray());
    return mismatch < 0 ? moves.length : mismatch;
  }

  private static <T> Optional<T> readIfSound(Path file, Function<byte[], Optional<T>> parse) {
    try {
      return parse.apply(UserFiles.read(file));
    } catch (IllegalArgumentException unreadable) {
      return Optional.empty();
    }
  }
}
