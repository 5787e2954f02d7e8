package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.ai.Puzzle;
import io.github.ferdos.ai.Puzzles;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.io.Progress;
import io.github.ferdos.app.text.BoardText;
import io.github.ferdos.app.text.GameText;
import io.github.ferdos.core.Position;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "puzzles",
    description = {
      "Finds positions that one move alone wins in so many plies.",
      "--time and --steps are for each puzzle (default: 20s)."
    })
final class PuzzlesCommand extends BaseCommand {
  /** Long enough for a rare kind of puzzle, and short enough to wait for when there is none. */
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private record Answer(String position, List<String> solution) {}

  @Option(
      names = "--plies",
      paramLabel = "N",
      description = "The length of the win, both sides' moves counted (default: 3).")
  int plies = 3;

  @Option(names = "--count", paramLabel = "K", description = "How many (default: 10).")
  int count = 10;

  @Override
  public Integer call() {
    checkArgument(plies >= 1, "--plies \"%s\" is not 1 or more", plies);
    checkArgument(count >= 0, "--count \"%s\" is negative", count);
    Position start = usualStart();
    Iterator<Puzzle> puzzles = Puzzles.find(start, plies, budgetOr(PATIENCE)).iterator();
    for (int number = 1; number <= count; number++) {
      String status = "looking for puzzle " + number + " of " + count;
      if (!Progress.during(console(), () -> status, puzzles::hasNext)) {
        return giveUp(start, number - 1);
      }
      print(number, puzzles.next());
    }
    return 0;
  }

  private int giveUp(Position start, int found) {
    String advice =
        found == 0
            ? "there may be none, so try another --plies (as a rule odd if the last move wins, and"
                + " even if it loses) or more --time"
            : "there may be no more, so try another --plies, a larger --size or more --time";
    String message =
        "found %s of %s puzzles of %s in %s; %s"
            .formatted(found, count, GameText.plies(plies), start, advice);
    console().err().println("ferdos: " + Console.printable(message));
    return FerdosCommand.FAILURE;
  }

  private void print(int number, Puzzle puzzle) {
    Position position = puzzle.position();
    List<String> solution = GameText.notations(position, puzzle.solution());
    if (json) {
      console().printJson(new Answer(position.toString(), solution));
      return;
    }
    PrintWriter out = console().out();
    if (number > 1) {
      out.println();
    }
    out.println(number + ". " + GameText.turn(position) + ", and win in " + GameText.plies(plies));
    out.println();
    BoardText.lines(position, console().coloured()).forEach(out::println);
    out.println();
    out.println("Game: " + position);
    out.println("Solution: " + String.join(" ", solution));
  }
}
