package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.ai.Puzzle;
import io.github.ferdos.ai.Puzzles;
import io.github.ferdos.app.io.ExplainedException;
import io.github.ferdos.app.io.Progress;
import io.github.ferdos.app.parallel.PuzzleSearch;
import io.github.ferdos.app.text.BoardText;
import io.github.ferdos.app.text.GameText;
import io.github.ferdos.core.Position;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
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
    Optional<String> obstacle = Puzzles.whyNone(start, plies);
    checkArgument(
        obstacle.isEmpty(),
        "--plies \"%s\" gives no puzzle in %s: %s",
        plies,
        start,
        obstacle.orElse(""));
    try (PuzzleSearch search = new PuzzleSearch(start, plies, budgetOr(PATIENCE), threadsOr(1))) {
      for (int number = 1; number <= count; number++) {
        String status = "looking for puzzle " + number + " of " + count;
        Optional<Puzzle> puzzle = Progress.during(console(), () -> status, search::next);
        if (puzzle.isEmpty()) {
          throw tooFew(start, number - 1);
        }
        print(number, puzzle.get());
      }
    }
    return 0;
  }

  private ExplainedException tooFew(Position start, int found) {
    String advice =
        found == 0
            ? "there may be none, so try another --plies or more --time"
            : "there may be no more, so try another --plies, a larger --size or more --time";
    return new ExplainedException(
        "found %s of %s puzzles of %s in %s; %s"
            .formatted(found, count, GameText.plies(plies), start, advice));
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
