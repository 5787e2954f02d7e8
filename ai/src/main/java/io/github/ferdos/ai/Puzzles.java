package io.github.ferdos.ai;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.ImmutableLongArray;
import io.github.ferdos.ai.internal.Games;
import io.github.ferdos.ai.knowledge.BoardKey;
import io.github.ferdos.ai.search.Resources;
import io.github.ferdos.ai.search.solver.Query;
import io.github.ferdos.ai.search.solver.TranspositionTable;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.engine.Engine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds {@link Puzzle}s under any rules:
 *
 * <pre>{@code
 * List<Puzzle> ten = Puzzles.find(start, 5, Budget.time(Duration.ofSeconds(10))).limit(10).toList();
 * }</pre>
 *
 * <p>Few random positions are puzzles, since most are won far sooner. So it plays random games in
 * which both sides avoid the moves that let either win within the plies, and looks for puzzles
 * among the moves that they avoid. It prefers a puzzle whose answer is not the only safe move.
 *
 * <p>Thread-safe.
 */
public final class Puzzles {
  /** After so many games without a new puzzle, there is taken to be none left. */
  private static final int MAX_GAMES = 2000;

  /**
   * The nodes for one position, some milliseconds' worth, times the number of the game. Cheap
   * proofs thus come first, and no hard position holds up the search.
   */
  private static final long NODES_PER_GAME = 4096;

  /**
   * Divided by the board's area, the nodes spent on finding a better puzzle than one whose answer
   * is forced. On a large board a node is slow, and an unforced win seldom has just one first move.
   */
  private static final long PATIENCE = 750_000;

  private final Position start;
  private final int plies;
  private final Budget budget;
  private final Random random;
  private final Set<ImmutableLongArray> found = new HashSet<>();

  /** Not a solver's, which the garbage collector may take: then a seed would not repeat. */
  private final TranspositionTable table = new TranspositionTable(Resources.DEFAULT);

  private Puzzles(Position start, int plies, Budget budget) {
    this.start = start;
    this.plies = plies;
    this.budget = budget;
    random = new Random(budget.start(start).random().nextLong());
  }

  /**
   * Returns puzzles that arise by play from a start, in which the side to move wins in exactly so
   * many plies. No two are the same under the symmetry of the rules. With a seed and no time limit,
   * they repeat.
   *
   * <p>The stream is lazy, and serves one thread. The budget is for each puzzle, and the stream
   * ends when that is spent or cancelled, or when 2,000 games in a row give nothing new. It is
   * empty at once if there is a reason {@linkplain #whyNone why}.
   *
   * @throws IllegalArgumentException if the number is below 1, or the game is over
   */
  public static Stream<Puzzle> find(Position start, int plies, Budget budget) {
    checkArgument(plies >= 1, "a puzzle takes at least 1 ply, not %s", plies);
    Puzzles search = new Puzzles(start, plies, budget);
    return whyNone(start, plies).isPresent()
        ? Stream.empty()
        : Stream.generate(search::next).takeWhile(Optional::isPresent).map(Optional::orElseThrow);
  }

  /**
   * Returns, in English, why no puzzle of this game has so many plies, if the order of play shows
   * it. In the normal game, for one, the winner moves first and last, so the number is odd.
   */
  public static Optional<String> whyNone(Position start, int plies) {
    Engine engine = Games.engine(start);
    if (plies > start.pliesLeft()) {
      String form =
          engine.isLimited()
              ? "the game has only %s plies left"
              : "the board has only %s empty cells";
      return Optional.of(form.formatted(start.pliesLeft()));
    }
    if (engine.allowsWinIn(plies)) {
      return Optional.empty();
    }
    return Optional.of(
        engine.allowsWinIn(1)
            ? "the winner makes the last move, and ply " + plies + " is always the other side's"
            : "the loser makes the last move, and ply " + plies + " is always the first mover's");
  }

  private Optional<Puzzle> next() {
    Meter meter = budget.start(start);
    Optional<Puzzle> best = Optional.empty();
    long patience = PATIENCE / start.board().size().area();
    long lastStep = Long.MAX_VALUE;
    for (int game = 1; game <= MAX_GAMES && meter.steps() < lastStep && meter.step(); game++) {
      Optional<Puzzle> puzzle = playGame(meter, game * NODES_PER_GAME);
      if (puzzle.isPresent()) {
        best = puzzle;
        lastStep = puzzle.get().isForced() ? Math.min(lastStep, meter.steps() + patience) : 0;
      }
    }
    best.ifPresent(puzzle -> found.add(key(puzzle.position())));
    return best;
  }

  /** Plays until a new puzzle turns up, or the game has no room for one. */
  private Optional<Puzzle> playGame(Meter meter, long nodes) {
    Position position = start;
    while (position.pliesLeft() > plies) {
      List<Move> moves = new ArrayList<>(position.legalMoves());
      Collections.shuffle(moves, random);
      Position next = null;
      for (Move move : moves) {
        if (!meter.step()) {
          return Optional.empty();
        }
        Position tried = position.play(move);
        if (tried.isOver()) {
          continue;
        }
        next = tried; // If every move decides the game, play goes on from the last.
        Query query = new Query(tried, new Query.Context(table, 1, meter.nodes().upTo(nodes)));
        query.winnerWithin(plies);
        Optional<Puzzle> puzzle = newPuzzle(tried, query);
        if (puzzle.isPresent()) {
          return puzzle;
        }
        if (Value.of(tried, query.bounds()).winner().isEmpty()) {
          break;
        }
      }
      if (next == null) {
        break;
      }
      position = next;
    }
    return Optional.empty();
  }

  private Optional<Puzzle> newPuzzle(Position position, Query query) {
    Value wanted = Value.win(position.toMove(), OptionalInt.of(plies));
    if (query.bounds().low() <= 0 || !Value.of(position, query.distance()).equals(wanted)) {
      return Optional.empty();
    }
    if (found.contains(key(position)) || query.bestMoves(2).size() != 1) {
      return Optional.empty();
    }
    List<Move> solution = query.bestLine();
    return solution.size() < plies ? Optional.empty() : Optional.of(new Puzzle(position, solution));
  }

  private static ImmutableLongArray key(Position position) {
    return new BoardKey(Games.engine(position)).valueAtAnyPly();
  }
}
