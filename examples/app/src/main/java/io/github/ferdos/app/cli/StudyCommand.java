package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import io.github.ferdos.ai.study.Examiner;
import io.github.ferdos.ai.study.Study;
import io.github.ferdos.ai.study.Sweep;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.io.Progress;
import io.github.ferdos.app.io.ReportFile;
import io.github.ferdos.app.study.StudyJson;
import io.github.ferdos.app.study.StudyText;
import io.github.ferdos.core.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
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

  @Option(
      names = "--vary",
      paramLabel = "NAME=A,B",
      description = "Tries each value for size or an option of the variant. May be repeated.")
  List<String> varied = new ArrayList<>();

  @Option(names = "--report", paramLabel = "FILE", description = "Saves it as .html or .csv.")
  @Nullable Path report;

  @Mixin PositionOptions start = new PositionOptions();

  private final AtomicReference<String> status = new AtomicReference<>("");

  @Override
  public Integer call() {
    Optional<ReportFile> file =
        Optional.ofNullable(report).map(path -> new ReportFile(path, force));
    Examiner examiner = examiner().withProgress(status::set);
    List<Sweep.Row> rows = varied.isEmpty() ? List.of(study(examiner)) : sweep(examiner);
    try {
      print(rows);
    } finally {
      file.ifPresent(saved -> saved.write(() -> Sweep.csv(rows), () -> Sweep.html(rows)));
    }
    return 0;
  }

  private Sweep.Row study(Examiner examiner) {
    Position position = start.position(this);
    Study study =
        Progress.during(
            console(),
            () -> requireNonNull(status.get()),
            () -> examiner.study(position, budget()));
    return Sweep.Row.of(study);
  }

  private List<Sweep.Row> sweep(Examiner examiner) {
    Sweep sweep = combinations();
    AtomicInteger number = new AtomicInteger(1);
    return Progress.during(
        console(),
        () -> "%s of %s: %s".formatted(number, sweep.combinations(), status),
        () ->
            sweep.run(
                examiner,
                budget(),
                row -> {
                  number.incrementAndGet();
                  Progress.erase(console());
                  if (json) {
                    console().printJson(StudyJson.of(row));
                  } else {
                    console().out().println(Console.printable(row.toString()));
                  }
                }));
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
        StudyText.printRanking(rows, console().out());
      }
    } else if (json) {
      console().printJson(StudyJson.of(rows.get(0)));
    } else {
      StudyText.print(rows.get(0).study().orElseThrow(), console().out());
    }
  }
}
