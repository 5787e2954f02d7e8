package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Puzzle;
import io.github.ferdos.ai.Puzzles;
import io.github.ferdos.app.io.ExplainedException;
import io.github.ferdos.app.io.Progress;
import io.github.ferdos.app.view.BoardText;
import io.github.ferdos.app.view.GameText;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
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

  private record SolvedPuzzle(String position, List<String> solution) {}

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
      console().printJson(new SolvedPuzzle(position.toString(), solution));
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

  /**
   * One search for puzzles on each thread. The searches take turns to give the next puzzle, so a
   * seed repeats the puzzles on the same number of threads. Not thread-safe.
   */
  private static final class PuzzleSearch implements AutoCloseable {
    /** What two positions share if symmetry makes them the same puzzle. */
    private record Key(Board board, Colour toMove) {
      static Key of(Position position) {
        return new Key(position.canonicalTransform().apply(position.board()), position.toMove());
      }
    }

    private final OrderedResults<Optional<Puzzle>> finds;
    private final Set<Key> given = new HashSet<>();

    /** Takes the arguments of {@link Puzzles#find}. */
    PuzzleSearch(Position start, int plies, Budget budget, int threads) {
      long seed = budget.seed().orElseGet(new SplittableRandom()::nextLong);
      List<Callable<Optional<Puzzle>>> searches = new ArrayList<>();
      for (long thread = 0; thread < threads; thread++) {
        // The seeds lie far apart, so that the runs with --seed 1 and --seed 2 share no search.
        Iterator<Puzzle> search =
            Puzzles.find(start, plies, budget.withSeed(seed + (thread << 32))).iterator();
        searches.add(() -> search.hasNext() ? Optional.of(search.next()) : Optional.empty());
      }
      finds = new OrderedResults<>(Streams.stream(Iterators.cycle(searches)), threads);
    }

    /** Returns a new puzzle, or nothing if the search whose turn it is gives up. */
    Optional<Puzzle> next() {
      Optional<Puzzle> puzzle;
      do {
        puzzle = finds.next();
      } while (puzzle.isPresent() && !given.add(Key.of(puzzle.get().position())));
      return puzzle;
    }

    @Override
    public void close() {
      finds.close();
    }
  }
}
