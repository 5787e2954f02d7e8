package io.github.ferdos.ai;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.ai.model.Score;
import io.github.ferdos.ai.proof.Analysis;
import io.github.ferdos.ai.proof.Range;
import io.github.ferdos.ai.proof.Table;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An exact solver for any position of any variant. When its budget runs out, what it has not proved
 * is unknown. A step of the budget is one node; {@link Budget#withStepCounter} shows progress and
 * {@link Budget#withCancellation} stops a long solve.
 *
 * <p>It keeps a table of proved positions, which starts small, stops at a bound, and serves later
 * queries for as long as the rules and the size stay the same. Between queries the garbage
 * collector may take the table, so idle solvers never exhaust the heap; that costs nodes, not
 * exactness. Not thread-safe: it serves one caller at a time.
 */
public final class Solver {

  private final int threads;
  private final long maxMemory;
  private SoftReference<@Nullable Table> spare = new SoftReference<>(null);

  private Solver(Builder builder) {
    threads = builder.threads;
    maxMemory = builder.maxMemory;
  }

  /** Returns a solver with one thread and a table of at most 32 MiB. */
  public static Solver create() {
    return builder().build();
  }

  /** Returns a builder with the defaults of {@link #create}. */
  public static Builder builder() {
    return new Builder();
  }

  /** Finds only who wins, which is the quickest question. */
  public Solution solveWinner(Position position, Budget budget) {
    return query(
        position,
        budget,
        analysis -> {
          Value value = value(position, analysis.winner().withoutDistance());
          return new Solution(value, List.of(), List.of(), Map.of(), analysis.nodes());
        });
  }

  /** Finds who wins, in how many plies, and all the best moves. */
  public Solution solve(Position position, Budget budget) {
    return query(
        position,
        budget,
        analysis -> {
          Value value = value(position, analysis.distance());
          return new Solution(value, analysis.bestMoves(), List.of(), Map.of(), analysis.nodes());
        });
  }

  /** Finds what {@link #solve} does, a best line, and the value of every legal move. */
  public Solution analyse(Position position, Budget budget) {
    return query(
        position,
        budget,
        analysis -> {
          Value value = value(position, analysis.distance());
          List<Move> best = analysis.bestMoves();
          List<Move> line = analysis.bestLine();
          Map<Move, Value> moves = new LinkedHashMap<>();
          analysis.everyMove().forEach((move, range) -> moves.put(move, value(position, range)));
          return new Solution(value, best, line, moves, analysis.nodes());
        });
  }

  private Solution query(Position position, Budget budget, Function<Analysis, Solution> question) {
    if (position.isOver()) {
      Value value = position.winner().map(w -> Value.win(w, OptionalInt.of(0))).orElse(Value.DRAW);
      return new Solution(value, List.of(), List.of(), Map.of(), 0);
    }
    return question.apply(analysis(position, budget.start(position)::claim));
  }

  Analysis analysis(Position position, IntUnaryOperator claim) {
    Table table = spare.get();
    if (table == null) {
      table = new Table(maxMemory);
      spare = new SoftReference<>(table);
    }
    return new Analysis(position, table, threads, claim);
  }

  private static Value value(Position position, Range range) {
    if (!range.decidesWinner()) {
      return Value.UNKNOWN;
    }
    if (range.low() == Score.DRAW) {
      return Value.DRAW;
    }
    Colour winner = range.low() > 0 ? position.toMove() : position.toMove().opposite();
    int plies = Score.end(range.low()) - position.board().stoneCount();
    return Value.win(winner, range.isExact() ? OptionalInt.of(plies) : OptionalInt.empty());
  }

  /** Sets a solver's options. Not thread-safe. */
  public static final class Builder {
    private int threads = 1;
    private long maxMemory = (long) Table.DEFAULT_MEBIBYTES << 20;

    private Builder() {}

    /** Sets how many threads search a hard position. They change the node count, not the answer. */
    public Builder threads(int threads) {
      checkArgument(threads >= 1, "threads must be at least 1, not %s", threads);
      this.threads = threads;
      return this;
    }

    /** Sets the most bytes that the table may take. A small table is slower, and as exact. */
    public Builder maxMemory(long bytes) {
      checkArgument(bytes >= 0, "memory cannot be negative: %s", bytes);
      this.maxMemory = bytes;
      return this;
    }

    /** Returns a new solver. */
    public Solver build() {
      return new Solver(this);
    }
  }
}
