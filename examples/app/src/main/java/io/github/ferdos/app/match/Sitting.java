package io.github.ferdos.app.match;

import com.google.common.collect.Iterators;
import io.github.ferdos.ai.match.Match;
import io.github.ferdos.ai.match.Results;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.io.Progress;
import io.github.ferdos.core.record.GameRecord;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of a match, which shows its progress and grades its games if asked to. */
public final class Sitting {
  private final Match match;
  private final Terms terms;
  private final Console console;
  private final Commentary commentary;
  private final @Nullable Grader grader;

  public Sitting(Match match, Terms terms, boolean grade, Console console) {
    this.match = match;
    this.terms = terms;
    this.console = console;
    this.commentary = new Commentary(console, match.totalGames());
    this.grader = grade ? new Grader(terms.openingPlies()) : null;
  }

  /** Plays every game. */
  public Report play() {
    return play(List.of(), this::count);
  }

  /** Counts the games that the file holds, then plays the others and adds them to it. */
  public Report play(MatchFile file) {
    return play(
        () -> Iterators.transform(file.stored(terms), this::count),
        game -> {
          file.add(terms.mark(game));
          count(game);
        });
  }

  private Report play(Iterable<GameRecord> finished, Consumer<GameRecord> listener) {
    Results results =
        Progress.during(console, commentary::status, () -> match.resume(finished, listener));
    return new Report(terms, results, grader);
  }

  private GameRecord count(GameRecord game) {
    commentary.add(game);
    if (grader != null) {
      grader.add(game);
    }
    return game;
  }
}
