package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterators;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.match.Match;
import io.github.ferdos.ai.match.Results;
import io.github.ferdos.app.io.Progress;
import io.github.ferdos.app.match.Commentary;
import io.github.ferdos.app.match.Entrant;
import io.github.ferdos.app.match.Grader;
import io.github.ferdos.app.match.MatchFile;
import io.github.ferdos.app.match.Report;
import io.github.ferdos.app.match.Terms;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.RecordReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "match", description = "Plays two players, or a round robin, and rates them.")
final class MatchCommand extends BaseCommand {
  @Parameters(paramLabel = "PLAYER", description = "Two or more (default: all from --plugin).")
  List<String> specs = new ArrayList<>();

  @Option(names = "--games", paramLabel = "N", description = "For each pairing (default: 100).")
  int games = 100;

  @Option(
      names = "--opening",
      paramLabel = "PLIES",
      description = "Starts each pair of games with random moves.")
  int opening;

  @Option(
      names = "--forfeit-after",
      paramLabel = "T",
      description = "The longest that a move may take (default: twice --time, plus 1s).")
  @Nullable Duration forfeitAfter;

  @Option(names = "--grade", description = "Counts the won positions that each player threw away.")
  boolean grade;

  @Option(names = "--output", paramLabel = "FILE", description = "Adds each game to an SGF file.")
  @Nullable Path output;

  @Option(names = "--resume", description = "Goes on with the match in the --output file.")
  boolean resume;

  @Mixin StartOptions start = new StartOptions();

  @Override
  public Integer call() {
    checkArgument(games >= 1, "--games \"%s\" is less than 1", games);
    checkArgument(opening >= 0, "--opening \"%s\" is negative", opening);
    checkArgument(output != null || !resume, "--resume needs the match's --output file");
    Budget budget =
        playerBudget()
            .withSeed(seed == null ? new SplittableRandom().nextInt(1_000_000_000) : seed);
    Terms terms = new Terms(start.start(ruleset(), size), entrants(), games, opening, budget);
    Match.Builder builder = builder(terms);
    Match match = builder.build();
    if (output == null) {
      play(match, terms, Collections.emptyIterator(), game -> {});
    } else {
      playInto(output, builder, terms);
    }
    return 0;
  }

  private List<Entrant> entrants() {
    if (specs.isEmpty()) {
      plugins().failures().forEach(failure -> console().err().println("left out: " + failure));
    }
    return Entrant.of(specs.isEmpty() ? plugins().jarPlayers() : specs);
  }

  private Match.Builder builder(Terms terms) {
    Match.Builder builder =
        Match.builder(terms.start())
            .games(games)
            .openingPlies(opening)
            .budget(terms.budget())
            .threads(threadCount());
    for (Entrant entrant : terms.entrants()) {
      Supplier<Strategy> factory = factory(entrant);
      builder.player(entrant.name(), factory);
    }
    return forfeitAfter == null ? builder : builder.forfeitAfter(forfeitAfter);
  }

  private Supplier<Strategy> factory(Entrant entrant) {
    entrant.checkAmong(plugins().strategies());
    return () -> plugins().strategies().create(entrant.spec());
  }

  private void playInto(Path path, Match.Builder builder, Terms given) {
    try (MatchFile file = MatchFile.open(path, resume, RecordReader.of(plugins().variants()))) {
      try {
        boolean adopt = seed == null && file.stored().hasNext();
        Terms terms = adopt ? given.withSeedOf(file.stored().peek()) : given;
        Match match = builder.budget(terms.budget()).build();
        play(match, terms, file.stored(), game -> file.add(terms.mark(game)));
      } catch (IllegalArgumentException e) {
        throw resume
            ? new IllegalArgumentException("cannot resume \"" + path + "\": " + e.getMessage(), e)
            : e;
      }
    }
  }

  private void play(
      Match match, Terms terms, Iterator<GameRecord> stored, Consumer<GameRecord> store) {
    Commentary commentary = new Commentary(console(), match.totalGames());
    Grader grader = grade ? new Grader(opening) : null;
    Consumer<GameRecord> count =
        grader == null
            ? commentary::add
            : game -> {
              commentary.add(game);
              grader.add(game);
            };
    Iterable<GameRecord> finished =
        () ->
            Iterators.transform(
                stored,
                game -> {
                  terms.check(game);
                  count.accept(game);
                  return game;
                });
    Results results =
        Progress.during(
            console(), commentary::status, () -> match.resume(finished, store.andThen(count)));
    Report report = new Report(terms, results, grader);
    if (json) {
      report.printJson(console());
    } else {
      report.printText(console().out());
    }
  }
}
