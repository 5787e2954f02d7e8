package io.github.ferdos.app.match;

import com.google.common.collect.AbstractIterator;
import io.github.ferdos.ai.match.Match;
import io.github.ferdos.ai.match.Results;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.io.ExplainedException;
import io.github.ferdos.app.io.Progress;
import io.github.ferdos.core.record.GameRecord;
import java.util.Collections;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of a match, which shows its progress and grades its games if asked to. */
public final class MatchRunner {
  private final Match match;
  private final MatchSettings settings;
  private final Console console;
  private final MatchProgress progress;
  private final @Nullable Grader grader;

  /** Whether all the input has been accepted, so that a failure is no longer bad input. */
  private boolean playing;

  public MatchRunner(
      Match.Builder builder, MatchSettings settings, boolean grade, Console console) {
    this.settings = settings;
    this.console = console;
    this.grader = grade ? new Grader() : null;
    this.match = builder.listener(this::onGame).build();
    this.progress = new MatchProgress(console, match.totalGames(), settings.entrants().get(0));
  }

  /** Plays every game. */
  public Summary play() {
    return resume(Collections.emptyIterator(), game -> {});
  }

  /** Counts the games that the file holds, then plays the others and adds them to it. */
  public Summary play(MatchFile file) {
    return resume(file.stored(settings), game -> file.add(settings.mark(game)));
  }

  /** Counts the games of all the shards, and plays none. */
  public Summary merge(ShardFolder shards) {
    return run(() -> shards.merge(settings, match::merge));
  }

  private Summary resume(Iterator<GameRecord> stored, Consumer<GameRecord> newGames) {
    try {
      return run(() -> match.resume(() -> noteEnd(stored), newGames));
    } catch (IllegalArgumentException e) {
      throw playing ? new ExplainedException("the match failed: " + e, e) : e;
    }
  }

  private Iterator<GameRecord> noteEnd(Iterator<GameRecord> stored) {
    return new AbstractIterator<>() {
      @Override
      protected @Nullable GameRecord computeNext() {
        playing = !stored.hasNext();
        return playing ? endOfData() : stored.next();
      }
    };
  }

  private Summary run(Supplier<Results> work) {
    return new Summary(settings, Progress.during(console, progress::status, work), grader);
  }

  private boolean onGame(GameRecord game, Results results) {
    progress.add(game, results);
    if (grader != null) {
      grader.add(game, match.opening(Integer.parseInt(game.name())).ply() + settings.swapPlies());
    }
    return true;
  }
}
