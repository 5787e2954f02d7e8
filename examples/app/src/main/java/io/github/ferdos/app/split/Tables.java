package io.github.ferdos.app.split;

import static java.util.Comparator.comparingInt;

import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.split.Job;
import io.github.ferdos.ai.split.JobAnswer;
import io.github.ferdos.app.io.InputFiles;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Variants;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The files {@code NAME.table}, with the costliest positions that each job proved. They only save
 * work, so one that is missing, damaged or from another game or release is passed over.
 */
final class Tables {
  /** Loading so much takes about a second. */
  private static final int MOST_BYTES = 96 << 20;

  private record Table(Path file, int sharedMoves) {}

  private Tables() {}

  /** Gives a solver the tables beside a job's file, from the jobs whose moves begin most alike. */
  static void load(Solver solver, Job job, Path file, Variants variants) {
    List<Table> tables = new ArrayList<>();
    for (Path table : InputFiles.list(file.toAbsolutePath().resolveSibling(""), "table")) {
      read(
              JobFolder.beside(table, "answer"),
              text -> JobAnswer.read(InputFiles.text(text), variants))
          .ifPresent(answer -> tables.add(new Table(table, sharedMoves(job, answer.job()))));
    }
    tables.sort(comparingInt(Table::sharedMoves).reversed());
    long loaded = 0;
    for (int i = 0; i < tables.size() && loaded < MOST_BYTES; i++) {
      byte[] bytes = read(tables.get(i).file, Optional::of).orElse(new byte[0]);
      loaded += solver.importTable(job.position(), bytes) ? bytes.length : 0;
    }
  }

  private static int sharedMoves(Job one, Job other) {
    List<Move> moves = one.position().moves();
    List<Move> others = other.position().moves();
    int count = 0;
    while (count < Math.min(moves.size(), others.size())
        && moves.get(count).equals(others.get(count))) {
      count++;
    }
    return count;
  }

  private static <T> Optional<T> read(Path file, Function<byte[], Optional<T>> parse) {
    try {
      return parse.apply(InputFiles.read(file));
    } catch (IllegalArgumentException unreadable) {
      return Optional.empty();
    }
  }
}
