package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Puzzle;
import io.github.ferdos.ai.Puzzles;
import io.github.ferdos.app.io.ExplainedException;
import io.github.ferdos.app.view.BoardText;
import io.github.ferdos.app.view.GameText;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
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

  @Option(
      names = "--plies",
      paramLabel = "N",
      description = "The length of the win, both sides' moves counted (default: 3).")
  int plies = 3;

  @Option(names = "--count", paramLabel = "K", description = "How many (default: 10).")
  int count = 10;

  @Override
  void run() {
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
    Set<Key> given = new HashSet<>();
    try (OrderedResults<Optional<Puzzle>> finds = search(start, budgetOr(PATIENCE), threadsOr(1))) {
      Iterator<Optional<Puzzle>> fresh =
          Iterators.filter(
              finds, find -> find.isEmpty() || given.add(Key.of(find.get().position())));
      for (int number = 1; number <= count; number++) {
        String status = "looking for puzzle " + number + " of " + count;
        Optional<Puzzle> puzzle = withStatus(() -> status, fresh::next);
        if (puzzle.isEmpty()) {
          throw tooFew(start, number - 1);
        }
        print(number, puzzle.get());
      }
    }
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
      println(Json.of("position", position).put("solution", solution));
      return;
    }
    if (number > 1) {
      println("");
    }
    println(number + ". " + GameText.turn(position) + ", and win in " + GameText.plies(plies));
    println("");
    BoardText.lines(position, console().coloured()).forEach(this::println);
    println("");
    println("Game: " + position);
    println("Solution: " + String.join(" ", solution));
  }

  /**
   * Returns the finds of one search on each thread, with nothing where a search gives up. They take
   * turns, so a seed repeats the puzzles on the same number of threads.
   */
  private OrderedResults<Optional<Puzzle>> search(Position start, Budget budget, int threads) {
    long seed = budget.seed().orElseGet(new SplittableRandom()::nextLong);
    List<Callable<Optional<Puzzle>>> searches = new ArrayList<>();
    for (long thread = 0; thread < threads; thread++) {
      // The seeds lie far apart, so that the runs with --seed 1 and --seed 2 share no search.
      Iterator<Puzzle> search =
          Puzzles.find(start, plies, budget.withSeed(seed + (thread << 32))).iterator();
      searches.add(() -> search.hasNext() ? Optional.of(search.next()) : Optional.empty());
    }
    return new OrderedResults<>(Streams.stream(Iterators.cycle(searches)), threads);
  }

  /** What two positions share if symmetry makes them the same puzzle. */
  private record Key(Board board, Colour toMove) {
    static Key of(Position position) {
      return new Key(position.canonicalTransform().apply(position.board()), position.toMove());
    }
  }
}
