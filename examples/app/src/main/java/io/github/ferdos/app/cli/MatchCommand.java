package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.match.Match;
import io.github.ferdos.app.gtp.GtpPlayer;
import io.github.ferdos.app.gtp.Isolation;
import io.github.ferdos.app.match.Entrant;
import io.github.ferdos.app.match.MatchFile;
import io.github.ferdos.app.match.Report;
import io.github.ferdos.app.match.Sitting;
import io.github.ferdos.app.match.Terms;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.RecordReader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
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

  @Option(names = "--isolate", description = "Runs each player in a JVM of its own.")
  boolean isolate;

  @Mixin StartOptions start = new StartOptions();

  @Override
  public Integer call() {
    checkArgument(games >= 1, "--games \"%s\" is less than 1", games);
    checkArgument(opening >= 0, "--opening \"%s\" is negative", opening);
    checkArgument(output != null || !resume, "--resume needs the match's --output file");
    Position first = start.start(this);
    List<Entrant> entrants = entrants();
    try (Isolation isolation = new Isolation(jars, 2 * threadCount())) {
      Match.Builder match =
          Match.builder(first).games(games).openingPlies(opening).threads(threadCount());
      entrants.forEach(entrant -> match.player(entrant.name(), factory(entrant, first, isolation)));
      if (forfeitAfter != null) {
        match.forfeitAfter(forfeitAfter);
      }
      match.budget(playerBudget()).build(); // So that a match that is refused leaves no file.
      try (MatchFile file =
          output == null
              ? null
              : MatchFile.open(output, resume, RecordReader.of(plugins().variants()))) {
        Terms terms =
            new Terms(first, entrants, games, opening, playerBudget().withSeed(seed(file)));
        Sitting sitting =
            new Sitting(match.budget(terms.budget()).build(), terms, grade, console());
        print(file == null ? sitting.play() : sitting.play(file));
      }
    }
    return 0;
  }

  private List<Entrant> entrants() {
    if (specs.isEmpty()) {
      warnOfLoadFailures();
    }
    return Entrant.of(specs.isEmpty() ? plugins().jarPlayers() : specs);
  }

  /** Refuses a mistyped player now. Whatever goes wrong with it later is a forfeit. */
  private Supplier<Strategy> factory(Entrant entrant, Position first, Isolation isolation) {
    String spec = entrant.spec();
    if (GtpPlayer.isNamedBy(spec)) {
      return GtpPlayer.forMatch(spec, first);
    }
    Supplier<Strategy> inProcess = plugins().strategies().factory(spec);
    return isolate ? () -> isolation.newPlayer(spec) : inProcess;
  }

  private long seed(@Nullable MatchFile file) {
    return Optional.ofNullable(seed)
        .or(() -> file == null ? Optional.empty() : file.seed())
        .orElseGet(() -> new SplittableRandom().nextLong(1_000_000_000));
  }

  private void print(Report report) {
    if (json) {
      report.printJson(console());
    } else {
      report.printText(console().out());
    }
  }
}
