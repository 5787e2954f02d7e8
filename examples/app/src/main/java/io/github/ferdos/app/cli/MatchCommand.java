package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.math.IntMath;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.GameClock;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.match.Match;
import io.github.ferdos.ai.match.Sprt;
import io.github.ferdos.app.gtp.GtpPlayer;
import io.github.ferdos.app.io.OutputFile;
import io.github.ferdos.app.match.Isolation;
import io.github.ferdos.app.match.MatchFile;
import io.github.ferdos.app.match.MatchRunner;
import io.github.ferdos.app.match.MatchSettings;
import io.github.ferdos.app.match.MatchSettings.Entrant;
import io.github.ferdos.app.match.MatchSettings.Shard;
import io.github.ferdos.app.match.OpeningBook;
import io.github.ferdos.app.match.ShardFolder;
import io.github.ferdos.app.match.Summary;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.RecordReader;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
  /** The default limit for a first move at one second, which is the least that GTP can offer. */
  private static final Duration LEAST_FOR_GTP = Duration.ofSeconds(5);

  private static final String NEEDS_SEED = "--shard needs --seed, the same for every shard";

  @Parameters(paramLabel = "PLAYER", description = "Two or more (default: all from --plugin).")
  List<String> specs = new ArrayList<>();

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "For each pairing (default: 100, or at most 100000 with --sprt).")
  @Nullable Integer games;

  @Option(
      names = "--sprt",
      paramLabel = "E0,E1",
      description = "Stops when the first player's lead is accepted to be E0 or E1 Elo.")
  @Nullable Sprt sprt;

  @Option(
      names = "--clock",
      paramLabel = "T+I",
      description = "Each player's time for a game, and for each move: 10s+100ms.")
  @Nullable GameClock clock;

  @Option(
      names = "--opening",
      paramLabel = "PLIES",
      description = "Starts each pair of games with random moves.")
  int opening;

  @Option(
      names = "--openings",
      paramLabel = "FILE",
      description = "Starts each pair of games from the file's next position.")
  @Nullable Path openings;

  @Option(
      names = "--swap",
      paramLabel = "N",
      description = "The pie rule: one player makes N plies, and the other chooses a side.")
  int swap;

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

  @Option(names = "--shard", paramLabel = "K/N", description = "Plays the K-th of N parts.")
  @Nullable Shard shard;

  @Option(names = "--merge", paramLabel = "FOLDER", description = "Reports on a folder of shards.")
  @Nullable Path merge;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Saves the standings as .html or .csv.")
  @Nullable Path report;

  @Option(names = "--isolate", description = "Runs each player in a JVM of its own.")
  boolean isolate;

  @Mixin Source start = new Source();

  @Override
  void run() {
    checkOptions();
    Optional<OutputFile.Report> reportFile = Optional.ofNullable(report).map(this::claimReport);
    Summary summary = merge == null ? play(settings()) : merge(settings(), merge);
    try {
      if (json) {
        summary.toJson().forEach(this::println);
      } else {
        summary.print(console().out());
      }
      summary.warnings().forEach(console().err()::println);
    } finally {
      reportFile.ifPresent(summary::writeTo);
    }
  }

  private void checkOptions() {
    checkArgument(games == null || games >= 1, "--games \"%s\" is less than 1", games);
    checkArgument(opening >= 0, "--opening \"%s\" is negative", opening);
    checkArgument(swap >= 0, "--swap \"%s\" is negative", swap);
    checkArgument(clock == null || time == null, "give --clock or --time, not both");
    checkArgument(
        merge == null || (shard == null && output == null && !resume),
        "--merge plays no game, so leave out --shard, --output and --resume");
    checkArgument(output != null || !resume, "--resume needs the match's --output file");
    checkArgument(shard == null || output != null, "--shard needs an --output file of its own");
    checkArgument(
        shard == null || seed != null || (resume && output != null && Files.exists(output)),
        NEEDS_SEED);
  }

  /** A match that is resumed or merged renews its report with no --force, but spares its inputs. */
  private OutputFile.Report claimReport(Path file) {
    List<Path> spared = new ArrayList<>();
    Optional.ofNullable(output).ifPresent(spared::add);
    if (!force) {
      spared.addAll(plugins().jarFiles());
      Optional.ofNullable(openings).ifPresent(spared::add);
      Optional.ofNullable(merge).map(ShardFolder::list).ifPresent(spared::addAll);
    }
    spared.forEach(other -> OutputFile.checkDistinct(file, other));
    return new OutputFile.Report(file, force || resume || merge != null);
  }

  /** Returns the settings, with the seed given or else a new one. */
  private MatchSettings settings() {
    Position first = start.start(this);
    if (specs.isEmpty()) {
      warnOfLoadFailures();
    }
    Budget budget = clock == null ? playerBudget() : budget().withClock(clock);
    return new MatchSettings(
        first,
        Entrant.of(specs.isEmpty() ? plugins().jarPlayers() : specs),
        Objects.requireNonNullElse(games, sprt == null ? 100 : 100_000),
        openings == null
            ? OpeningBook.NONE
            : OpeningBook.read(
                openings, first, plugins().variants(), namesVariant(), console()::printError),
        opening,
        swap,
        budget.withSeed(seed == null ? new SplittableRandom().nextLong(1_000_000_000) : seed),
        Objects.requireNonNullElse(shard, Shard.WHOLE));
  }

  private Summary play(MatchSettings given) {
    try (Isolation isolation = new Isolation(jars, 2 * threadCount())) {
      Match.Builder match = withSprt(given.builder(entrant -> factory(entrant, given, isolation)));
      match.threads(threadCount());
      moveLimit(given).ifPresent(match::forfeitAfter);
      match.build(); // So that a match that is refused leaves no file.
      if (output == null) {
        return new MatchRunner(match, given, grade, console()).play();
      }
      try (MatchFile file =
          MatchFile.open(output, resume, force, RecordReader.of(plugins().variants()))) {
        Optional<Long> known = Optional.ofNullable(seed).or(file::seed);
        checkArgument(shard == null || known.isPresent(), NEEDS_SEED);
        MatchSettings settings = known.map(given::withSeed).orElse(given);
        match.budget(settings.budget());
        return new MatchRunner(match, settings, grade, console()).play(file);
      }
    }
  }

  private Summary merge(MatchSettings given, Path folder) {
    ShardFolder shards = new ShardFolder(folder, RecordReader.of(plugins().variants()));
    MatchSettings settings =
        Optional.ofNullable(seed).or(shards::seed).map(given::withSeed).orElse(given);
    return new MatchRunner(withSprt(settings.builderForMerging()), settings, grade, console())
        .merge(shards);
  }

  private Match.Builder withSprt(Match.Builder match) {
    return sprt == null ? match : match.sprt(sprt);
  }

  /** Refuses a mistyped or unsuited player now. Whatever goes wrong with it later is a forfeit. */
  private Supplier<Strategy> factory(Entrant entrant, MatchSettings settings, Isolation isolation) {
    String spec = entrant.spec();
    if (GtpPlayer.isNamedBy(spec)) {
      settings.book().positions().forEach(GtpPlayer::checkPlayable);
      return GtpPlayer.forMatch(
          spec,
          settings.start(),
          warning -> console().printAboveStatus(entrant.name() + " " + warning));
    }
    Supplier<Strategy> inProcess = plugins().strategies().factory(spec, settings.start());
    return isolate ? () -> isolation.newPlayer(spec) : inProcess;
  }

  /** An outside engine that is offered a whole second for a shorter move may take all of it. */
  private Optional<Duration> moveLimit(MatchSettings settings) {
    boolean roundedUp =
        time != null
            && time.toSeconds() == 0
            && settings.entrants().stream().map(Entrant::spec).anyMatch(GtpPlayer::isNamedBy);
    if (forfeitAfter != null || !roundedUp) {
      return Optional.ofNullable(forfeitAfter);
    }
    int cores = Runtime.getRuntime().availableProcessors();
    return Optional.of(
        LEAST_FOR_GTP.multipliedBy(IntMath.divide(threadCount(), cores, RoundingMode.CEILING)));
  }
}
