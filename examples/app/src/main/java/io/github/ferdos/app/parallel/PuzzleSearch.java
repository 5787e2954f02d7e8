package io.github.ferdos.app.parallel;

import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Puzzle;
import io.github.ferdos.ai.Puzzles;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;

/**
 * One search for puzzles on each thread. The searches take turns to give the next puzzle, so a seed
 * repeats the puzzles on the same number of threads. Not thread-safe.
 */
public final class PuzzleSearch implements AutoCloseable {
  /** What two positions share if symmetry makes them the same puzzle. */
  private record Key(Board board, Colour toMove) {
    static Key of(Position position) {
      return new Key(position.canonicalTransform().apply(position.board()), position.toMove());
    }
  }

  private final OrderedResults<Optional<Puzzle>> finds;
  private final Set<Key> given = new HashSet<>();

  /** Takes the arguments of {@link Puzzles#find}. */
  public PuzzleSearch(Position start, int plies, Budget budget, int threads) {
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
  public Optional<Puzzle> next() {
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
