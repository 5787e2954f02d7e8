package io.github.ferdos.app.study;

import static java.util.Locale.ROOT;

import io.github.ferdos.ai.study.Study;
import io.github.ferdos.ai.study.Sweep;
import io.github.ferdos.ai.study.Tally;
import io.github.ferdos.app.text.Columns;
import java.io.PrintWriter;
import java.util.List;

/** Studies, for a person at a terminal. */
public final class StudyText {
  private static final String SHARE = "White's share (95% interval)";

  private StudyText() {}

  /** Prints the sentences, and then the figures. */
  public static void print(Study study, PrintWriter out) {
    study.summary().forEach(out::println);
    out.println();
    out.println("Self-play of " + study.game());
    Columns table =
        new Columns(0, "steps", "games", "white", "black", "draws", SHARE, "plies", "distinct");
    for (Tally level : study.levels()) {
      table.add(
          level.steps(),
          level.games(),
          level.wins(),
          level.losses(),
          level.draws(),
          level,
          figure(level, "%.1f", level.meanPlies()),
          level.distinctGames());
    }
    table.print(out);
  }

  /** Prints the rows that have a study, in their order. */
  public static void printRanking(List<Sweep.Row> rows, PrintWriter out) {
    Columns table =
        new Columns(4, "rank", "game", "perfect play", "favours", SHARE, "drawn", "skill", "merit");
    List<Study> studies = rows.stream().flatMap(row -> row.study().stream()).toList();
    int rank = 0;
    for (Study study : studies) {
      Tally top = study.strongest();
      table.add(
          ++rank,
          study.game(),
          study.perfect(),
          study.favours(),
          top,
          figure(top, "%.0f%%", 100.0 * top.draws() / top.games()),
          figure(study.skill(), "%.0f%%", 100 * study.skill().share()),
          figure(top, "%.2f", study.merit()));
    }
    table.print(out);
    if (studies.size() < rows.size()) {
      out.println();
      out.printf(
          ROOT, "Not played: %d of %d combinations%n", rows.size() - studies.size(), rows.size());
    }
  }

  private static String figure(Tally source, String format, double figure) {
    return source.games() == 0 ? "-" : String.format(ROOT, format, figure);
  }
}
