package io.github.ferdos.ai;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Maps;
import io.github.ferdos.ai.search.Resources;
import io.github.ferdos.ai.search.solver.NodeBudget;
import io.github.ferdos.ai.search.solver.ProofWriter;
import io.github.ferdos.ai.search.solver.Query;
import io.github.ferdos.ai.search.solver.Query.Bounds;
import io.github.ferdos.ai.search.solver.TableBytes;
import io.github.ferdos.ai.search.solver.TranspositionTable;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.proof.Proof;
import io.github.ferdos.core.proof.ProofException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An exact solver for any position of any variant. When its budget runs out, what it has not proved
 * is unknown. A step of the budget is one node; {@link Budget#withStepCounter} shows progress and
 * {@link Budget#withCancellation} stops a long solve.
 *
 * <p>It keeps a table of proved positions, which starts small, stops at a bound, and serves later
 * queries for as long as the rules, the size and the blocked cells stay the same. Between queries
 * the garbage collector may take the table, so idle solvers never exhaust the heap; that costs
 * nodes, not exactness.
 *
 * <p>Thread-safe. A query that finds the table in use starts one of its own.
 */
public final class Solver {
  /** All that a table's keys leave unsaid. */
  private record Game(Rules rules, Size size, List<Cell> blocked) {
    static Game of(Position position) {
      Board board = position.board();
      List<Cell> blocked = board.size().cells().stream().filter(board::isBlocked).toList();
      return new Game(position.ruleset().rules(), board.size(), blocked);
    }
  }

  private record Kept(Game game, SoftReference<TranspositionTable> table) {}

  private static final String NONE_WITHIN = "no win within the plies";

  private final Resources resources;
  private final AtomicReference<@Nullable Kept> kept = new AtomicReference<>();

  private Solver(Builder builder) {
    resources = builder.resources;
  }

  /** Returns a solver with one thread and a table of at most 32 MiB. */
  public static Solver create() {
    return builder().build();
  }

  /** Returns a builder with the defaults of {@link #create}. */
  public static Builder builder() {
    return new Builder();
  }

  /** Finds only who wins, which is far quicker than how soon. */
  public Solution solveWinner(Position position, Budget budget) {
    return solveWinnerWithin(position, Integer.MAX_VALUE, budget);
  }

  /**
   * Finds only whether one side wins, and need not tell its draw from its loss. If it does not win,
   * the solution {@linkplain Solution#isComplete is complete} and its value may be unknown.
   */
  public Solution solveWinFor(Position position, Colour side, Budget budget) {
    return answer(
        position,
        budget,
        query -> withWinner(position, query, query.winFor(side), side + " does not win"));
  }

  /** Finds who wins, in how many plies, and all the best moves. */
  public Solution solve(Position position, Budget budget) {
    return answer(position, budget, query -> withBestMoves(position, query));
  }

  /** As {@link #solveWithin}, but finds only who wins. */
  public Solution solveWinnerWithin(Position position, int plies, Budget budget) {
    checkPlies(plies);
    return answer(
        position,
        budget,
        query -> withWinner(position, query, query.winnerWithin(plies), NONE_WITHIN));
  }

  /**
   * Finds whether either side forces a win in at most so many plies, and if so, in how many and by
   * which best moves. It looks no further ahead, so its cost depends on the plies and not on the
   * length of the game. If neither does, the solution {@linkplain Solution#isComplete is complete}
   * and its value has no winner.
   *
   * @throws IllegalArgumentException if the number is negative
   */
  public Solution solveWithin(Position position, int plies, Budget budget) {
    checkPlies(plies);
    return answer(
        position,
        budget,
        query -> {
          boolean settled = query.winnerWithin(plies);
          boolean won = Value.of(position, query.bounds()).winner().isPresent();
          return won
              ? withBestMoves(position, query)
              : withWinner(position, query, settled, NONE_WITHIN);
        });
  }

  /** Finds what {@link #solve} does, a best line, and the value of every legal move. */
  public Solution analyse(Position position, Budget budget) {
    return answer(
        position,
        budget,
        query -> {
          Value value = Value.of(position, query.distance());
          List<Move> best = query.bestMoves();
          List<Move> line = query.bestLine();
          Map<Move, Bounds> bounds = query.everyMove();
          Map<Move, Value> moves = Maps.transformValues(bounds, move -> Value.of(position, move));
          boolean complete =
              !best.isEmpty()
                  && position.play(line).isOver()
                  && bounds.values().stream().allMatch(Bounds::isExact);
          return new Solution(value, best, line, moves, query.nodes(), complete, NONE_WITHIN);
        });
  }

  /**
   * Finds who wins, and writes a proof that {@link Proof#verify} accepts: the winner's strategy, or
   * for a draw each side's. It is quicker after a query on the same position.
   *
   * @return the number of entries
   * @throws ProofException if the budget runs out, or the proof would pass a limit of {@link
   *     Proof#verify} or take over a quarter of the heap; what has been written is then no proof
   */
  public int prove(Position position, Budget budget, Appendable out) throws IOException {
    NodeBudget nodes = position.isOver() ? noNodes() : budget.start(position).nodes();
    long heap = Runtime.getRuntime().maxMemory();
    try {
      return within(position, nodes, context -> ProofWriter.write(position, context, heap, out));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /**
   * Returns up to 8 MiB of the table for this position's game: what took this solver the most work
   * to prove. Another solver, in any process, can {@link #importTable} it.
   */
  public byte[] exportTable(Position position) {
    return within(position, noNodes(), context -> TableBytes.write(context.table(), position));
  }

  /**
   * Adds what {@link #exportTable} gave to the table for this position's game, and trusts it. It
   * returns false, and adds nothing, if the bytes are damaged or from another game, {@linkplain
   * Ruleset#fingerprint other rules} or another release.
   */
  public boolean importTable(Position position, byte[] bytes) {
    return within(
        position, noNodes(), context -> TableBytes.read(bytes, context.table(), position));
  }

  private static NodeBudget noNodes() {
    return new NodeBudget(wanted -> 0, () -> false);
  }

  private static void checkPlies(int plies) {
    checkArgument(plies >= 0, "a number of plies cannot be negative: %s", plies);
  }

  private static Solution withWinner(
      Position position, Query query, boolean settled, String noWin) {
    Value value = Value.of(position, query.bounds().withoutDistance());
    return new Solution(value, List.of(), List.of(), Map.of(), query.nodes(), settled, noWin);
  }

  private static Solution withBestMoves(Position position, Query query) {
    Value value = Value.of(position, query.distance());
    List<Move> best = query.bestMoves();
    return new Solution(
        value, best, List.of(), Map.of(), query.nodes(), !best.isEmpty(), NONE_WITHIN);
  }

  private Solution answer(Position position, Budget budget, Function<Query, Solution> question) {
    if (position.isOver()) {
      return new Solution(
          Value.ofFinished(position), List.of(), List.of(), Map.of(), 0, true, NONE_WITHIN);
    }
    return ask(position, budget.start(position).nodes(), question);
  }

  /** Runs a query on the table that earlier ones have left, if it is for the same game. */
  <T> T ask(Position position, NodeBudget budget, Function<Query, T> question) {
    return within(position, budget, context -> question.apply(new Query(position, context)));
  }

  private <T> T within(Position position, NodeBudget budget, Function<Query.Context, T> work) {
    Game game = Game.of(position);
    Kept left = kept.getAndSet(null);
    TranspositionTable table = left != null && left.game.equals(game) ? left.table.get() : null;
    table = table == null ? new TranspositionTable(resources) : table;
    Query.Context context = new Query.Context(table, resources.threads(), budget);
    try {
      return work.apply(context);
    } finally {
      kept.set(new Kept(game, new SoftReference<>(table)));
    }
  }

  /** Lets go of the table, so that the next query owes nothing to the earlier ones. */
  void forget() {
    kept.set(null);
  }

  /** Sets a solver's options. Not thread-safe. */
  public static final class Builder {
    private Resources resources = Resources.DEFAULT;

    private Builder() {}

    /** Sets how many threads search a hard position. They change the node count, not the answer. */
    public Builder threads(int threads) {
      resources = resources.withThreads(threads);
      return this;
    }

    /** Sets the most bytes that the table may take. A small table is slower, and as exact. */
    public Builder maxMemory(long bytes) {
      resources = resources.withMaxBytes(bytes);
      return this;
    }

    /** Returns a new solver. */
    public Solver build() {
      return new Solver(this);
    }
  }
}
