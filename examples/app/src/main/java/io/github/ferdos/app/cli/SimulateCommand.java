package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.app.io.Progress;
import io.github.ferdos.app.io.ProgressBar;
import io.github.ferdos.app.simulate.Simulation;
import io.github.ferdos.app.simulate.Totals;
import io.github.ferdos.app.text.GameText;
import io.github.ferdos.core.Colour;
import java.util.Map;
import java.util.SplittableRandom;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "simulate", description = "Plays uniformly random games.")
final class SimulateCommand extends BaseCommand {
  private static final long MAX_GAMES = 1_000_000_000_000_000L;

  private record Answer(
      long games, long white, long black, long draws, Map<Integer, Long> lengths) {}

  @Option(names = "--games", paramLabel = "N", description = "How many (default: 100000).")
  long games = 100_000;

  @Mixin PositionOptions position = new PositionOptions();

  @Override
  public Integer call() {
    checkArgument(games >= 1 && games <= MAX_GAMES, "--games \"%s\" is not 1 to 10^15", games);
    int count = threadCount();
    Simulation simulation =
        new Simulation(
            position.position(this),
            games,
            seed == null ? new SplittableRandom().nextLong() : seed);
    Totals totals =
        Progress.during(
            console(),
            () -> ProgressBar.of(simulation.played(), games),
            () -> simulation.run(count));
    Answer answer =
        new Answer(
            games,
            totals.wins(Colour.WHITE),
            totals.wins(Colour.BLACK),
            totals.draws(),
            totals.lengths());
    if (json) {
      console().printJson(answer);
    } else {
      print(answer);
    }
    return 0;
  }

  private void print(Answer answer) {
    printShare("games", answer.games);
    printShare("white wins", answer.white);
    printShare("black wins", answer.black);
    printShare("draws", answer.draws);
    console().out().println();
    answer.lengths.forEach((plies, n) -> printShare(GameText.plies(plies), n));
  }

  private void printShare(String label, long count) {
    String number = "%" + Long.toString(games).length() + "s";
    console().out().printf("%10s  " + number + "  %6.2f%%%n", label, count, 100.0 * count / games);
  }
}
