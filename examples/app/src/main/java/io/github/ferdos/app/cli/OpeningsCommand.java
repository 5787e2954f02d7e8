package io.github.ferdos.app.cli;

import static java.util.Locale.ROOT;

import com.google.common.base.Stopwatch;
import io.github.ferdos.ai.study.Opening;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.core.Position;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "openings",
    description = {
      "Finds even starts, as a book for match --openings.",
      "--time is for the whole search (default: 1m), and --steps for each opening."
    })
final class OpeningsCommand extends BaseCommand {
  @Option(names = "--plies", paramLabel = "N", description = "The length of each (default: 2).")
  int plies = 2;

  @Option(names = "--count", paramLabel = "K", description = "How many (default: 10).")
  int count = 10;

  @Mixin Source.Moves start = new Source.Moves();

  @Override
  void run() {
    Position position = start.position(this);
    Stopwatch stopwatch = Stopwatch.createStarted();
    List<Opening> found =
        withStatus(
            () -> "searching for " + stopwatch.elapsed().toSeconds() + " s",
            () -> examiner().openings(position, plies, count, budget()));
    for (Opening opening : found) {
      printResult(
          Json.of("position", opening.position())
              .put("score", Json.rounded(opening.score()))
              .put("proved", opening.isProvedDraw()),
          opening.position().toString());
    }
    if (!json && !found.isEmpty()) {
      console().err().println(evenness(found));
    }
    if (found.size() < count) {
      String advice =
          ". There is no even opening to offer; other --plies, a tweak of the rules or the pie rule (--swap) may help";
      String shortfall =
          "found %s of %s openings; any others are proved lost for one side, too uneven, or were not reached%s";
      console().printError(shortfall.formatted(found.size(), count, found.isEmpty() ? advice : ""));
    }
  }

  /** The book itself has no scores. */
  private static String evenness(List<Opening> found) {
    return String.format(
        ROOT,
        "Proved draws: %d of %d. The least even scores %+.2f for White, on a scale of -1 to 1.",
        found.stream().filter(Opening::isProvedDraw).count(),
        found.size(),
        found.get(found.size() - 1).score());
  }
}
