package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Locale.ROOT;

import com.google.common.base.Splitter;
import io.github.ferdos.ai.study.Examiner;
import io.github.ferdos.ai.study.Study;
import io.github.ferdos.ai.study.Sweep;
import io.github.ferdos.ai.study.Tally;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.io.OutputFile;
import io.github.ferdos.app.view.Columns;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.core.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "study",
    description = {
      "Says whether a game is fair, or ranks many tweaks of it.",
      "--time is for each game studied (default: 1m), and --steps for each move of the strongest"
          + " level."
    })
final class StudyCommand extends BaseCommand {
  private static final String SHARE = "White's share (95% interval)";

  @Option(
      names = "--vary",
      paramLabel = "NAME=A,B",
      description = "Tries each value for size or an option of the variant. May be repeated.")
  List<String> varied = new ArrayList<>();

  @Option(names = "--report", paramLabel = "FILE", description = "Saves it as .html or .csv.")
  @Nullable Path report;

  @Mixin Source.Moves start = new Source.Moves();

  private volatile String status = "";

  @Override
  void run() {
    Optional<OutputFile.Report> file =
        Optional.ofNullable(report).map(path -> new OutputFile.Report(path, force));
    Examiner examiner = examiner().withProgress(stage -> status = stage);
    List<Sweep.Row> rows = varied.isEmpty() ? List.of(study(examiner)) : sweep(examiner);
    try {
      print(rows);
    } finally {
      file.ifPresent(saved -> saved.write(() -> Sweep.csv(rows), () -> Sweep.html(rows)));
    }
  }

  private Sweep.Row study(Examiner examiner) {
    Position position = start.position(this);
    return Sweep.Row.of(withStatus(() -> status, () -> examiner.study(position, budget())));
  }

  private List<Sweep.Row> sweep(Examiner examiner) {
    Sweep sweep = combinations();
    AtomicInteger number = new AtomicInteger(1);
    Consumer<Sweep.Row> print =
        row -> {
          number.incrementAndGet();
          console().showStatus("");
          printResult(toJson(row), Console.printable(row.toString()));
        };
    return withStatus(
        () -> "%s of %s: %s".formatted(number, sweep.combinations(), status),
        () -> sweep.run(examiner, budget(), print));
  }

  private Sweep combinations() {
    start.checkUnused("--vary");
    List<String> rules = Splitter.on(':').limit(2).splitToList(variant);
    Sweep sweep = Sweep.of(ruleset(rules.get(0)).variant(), rules.size() > 1 ? rules.get(1) : "");
    boolean sized = false;
    for (String text : varied) {
      List<String> parts = Splitter.on('=').trimResults().limit(2).splitToList(text);
      checkArgument(parts.size() == 2, "--vary \"%s\" is not NAME=A,B,C, such as size=5,6", text);
      checkArgument(
          !parts.get(1).contains("="), "--vary \"%s\" has two names; give --vary for each", text);
      sweep = sweep.vary(parts.get(0), Splitter.on(',').splitToList(parts.get(1)));
      sized |= parts.get(0).equalsIgnoreCase("size");
    }
    return size == null || sized ? sweep : sweep.vary("size", List.of(size.toString()));
  }

  private void print(List<Sweep.Row> rows) {
    if (!varied.isEmpty()) {
      if (!json) {
        printRanking(rows);
      }
    } else if (json) {
      println(toJson(rows.get(0)));
    } else {
      printStudy(rows.get(0).study().orElseThrow());
    }
  }

  /** Prints the sentences, and then the figures. */
  private void printStudy(Study study) {
    study.summary().forEach(this::println);
    println("");
    println("Self-play of " + study.game());
    new Columns<>(study.levels())
        .right("steps", Tally::steps)
        .right("games", Tally::games)
        .right("white", Tally::wins)
        .right("black", Tally::losses)
        .right("draws", Tally::draws)
        .right(SHARE, level -> level)
        .right("plies", level -> figure(level, "%.1f", level.meanPlies()))
        .right("distinct", Tally::distinctGames)
        .print(console().out());
  }

  /** Prints the rows that have a study, in their order. */
  private void printRanking(List<Sweep.Row> rows) {
    List<Study> studies = rows.stream().flatMap(row -> row.study().stream()).toList();
    new Columns<>(studies)
        .left("rank", study -> studies.indexOf(study) + 1)
        .left("game", Study::game)
        .left("perfect play", Study::perfect)
        .left("favours", Study::favours)
        .right(SHARE, Study::strongest)
        .right("drawn", study -> drawn(study.strongest()))
        .right("skill", study -> figure(study.skill(), "%.0f%%", 100 * study.skill().share()))
        .right("merit", study -> figure(study.strongest(), "%.2f", study.merit()))
        .print(console().out());
    if (studies.size() < rows.size()) {
      println("");
      println(
          "Not played: %s of %s combinations".formatted(rows.size() - studies.size(), rows.size()));
    }
  }

  private static String drawn(Tally level) {
    return figure(level, "%.0f%%", 100.0 * level.draws() / level.games());
  }

  private static String figure(Tally source, String format, double figure) {
    return source.games() == 0 ? "-" : String.format(ROOT, format, figure);
  }

  private static Json toJson(Sweep.Row row) {
    Json game = Json.of("variant", row.variant()).put("size", row.size());
    Study study = row.study().orElse(null);
    if (study == null) {
      return game.put("error", row.error());
    }
    return game.put("perfect", Json.winner(study.perfect()))
        .put("plies", Json.plies(study.perfect()))
        .put("favours", study.favours().toString())
        .put("practice", study.inPractice().toString())
        .put("levels", study.levels().stream().map(StudyCommand::toJson).toList())
        .put("skill", measured(study.skill(), study.skill().share()))
        .put("merit", Json.rounded(study.merit()))
        .put("verdict", study.verdict());
  }

  private static Json toJson(Tally level) {
    return Json.of("steps", level.steps())
        .put("games", level.games())
        .put("white", level.wins())
        .put("black", level.losses())
        .put("draws", level.draws())
        .put("share", measured(level, level.share()))
        .put("low", measured(level, level.low()))
        .put("high", measured(level, level.high()))
        .put("length", measured(level, level.meanPlies()))
        .put("distinct", level.distinctGames());
  }

  private static @Nullable Double measured(Tally source, double figure) {
    return source.games() == 0 ? null : Json.rounded(figure);
  }
}
