package io.github.ferdos.app.match;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.github.ferdos.ai.match.Match;
import io.github.ferdos.ai.match.Results;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.io.ExplainedException;
import io.github.ferdos.core.record.GameRecord;
import java.util.Collections;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of a match, which shows its progress and grades its games if asked to. */
public final class MatchRunner {
  private static final int REASONS_FOR_EACH_PLAYER = 10;

  private final Match match;
  private final MatchSettings settings;
  private final Console console;
  private final @Nullable Grader grader;
  private final Multiset<String> forfeits = HashMultiset.create();
  private volatile @Nullable Results latest;

  /** Whether all the input has been accepted, so that a failure is no longer bad input. */
  private boolean playing;

  public MatchRunner(
      Match.Builder builder, MatchSettings settings, boolean grade, Console console) {
    this.settings = settings;
    this.console = console;
    this.grader = grade ? new Grader() : null;
    this.match = builder.listener(this::onGame).build();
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
    return new Summary(settings, console.withStatus(this::status, work), grader);
  }

  /** Returns the progress line. Any thread may ask. */
  private String status() {
    Results results = latest;
    if (results == null) {
      return Console.progressBar(0, match.totalGames());
    }
    return results
        .verdict()
        .map(verdict -> results.score(settings.entrants().get(0).name()) + "  " + verdict)
        .orElseGet(() -> Console.progressBar(results.games(), match.totalGames()));
  }

  private boolean onGame(GameRecord game, Results results) {
    latest = results;
    game.forfeitReason().ifPresent(reason -> showForfeit(game, reason));
    if (grader != null) {
      grader.add(game, match.opening(Integer.parseInt(game.name())).ply() + settings.swapPlies());
    }
    return true;
  }

  private void showForfeit(GameRecord game, String reason) {
    String loser = game.player(game.winner().orElseThrow().opposite());
    int before = forfeits.add(loser, 1);
    if (before < REASONS_FOR_EACH_PLAYER) {
      console.printAboveStatus("%s forfeits game %s: %s".formatted(loser, game.name(), reason));
    } else if (before == REASONS_FOR_EACH_PLAYER) {
      console.printAboveStatus(loser + " forfeits again; its further reasons are not shown");
    }
  }
}
