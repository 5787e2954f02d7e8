package io.github.ferdos.app.view;

import io.github.ferdos.ai.study.Study;
import io.github.ferdos.ai.study.Sweep;
import io.github.ferdos.ai.study.Tally;
import io.github.ferdos.app.view.Json.ValueView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A study as {@code --json} prints it. The records' components are its keys. */
public final class StudyJson {
  private record Level(
      long steps,
      int games,
      int white,
      int black,
      int draws,
      @Nullable Double share,
      @Nullable Double low,
      @Nullable Double high,
      @Nullable Double length,
      int distinct) {
    static Level of(Tally level) {
      return new Level(
          level.steps(),
          level.games(),
          level.wins(),
          level.losses(),
          level.draws(),
          measured(level, level.share()),
          measured(level, level.low()),
          measured(level, level.high()),
          measured(level, level.meanPlies()),
          level.distinctGames());
    }
  }

  private record Studied(
      String variant,
      String size,
      @Nullable String perfect,
      @Nullable Integer plies,
      String favours,
      String practice,
      List<Level> levels,
      @Nullable Double skill,
      double merit,
      String verdict) {}

  private record Refused(String variant, String size, String error) {}

  private StudyJson() {}

  public static Object of(Sweep.Row row) {
    Study study = row.study().orElse(null);
    if (study == null) {
      return new Refused(row.variant(), row.size(), row.error().orElseThrow());
    }
    ValueView perfect = ValueView.of(study.perfect());
    return new Studied(
        row.variant(),
        row.size(),
        perfect.winner(),
        perfect.plies(),
        study.favours().toString(),
        study.inPractice().toString(),
        study.levels().stream().map(Level::of).toList(),
        measured(study.skill(), study.skill().share()),
        rounded(study.merit()),
        study.verdict());
  }

  private static @Nullable Double measured(Tally source, double figure) {
    return source.games() == 0 ? null : rounded(figure);
  }

  public static double rounded(double figure) {
    return Math.round(figure * 1000) / 1000.0;
  }
}
