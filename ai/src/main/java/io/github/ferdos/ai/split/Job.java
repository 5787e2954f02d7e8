package io.github.ferdos.ai.split;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.base.Stopwatch;
import com.google.common.hash.Hashing;
import io.github.ferdos.ai.Analysis;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Mcts;
import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.internal.Budgets;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One part of a {@link SplitSolve}: the question whether a side wins a position. Every later
 * release reads its text. Immutable and thread-safe.
 */
public final class Job {
  private final Position root;
  private final Position position;
  private final Colour side;
  private final Budget budget;

  Job(Position root, Position position, Colour side, Budget budget) {
    this.root = root;
    this.position = position;
    this.side = side;
    this.budget = budget;
  }

  /**
   * Reads what {@link #toText} wrote, or returns nothing if the text is cut short or damaged.
   *
   * @throws IllegalArgumentException if its version or its variant is unknown, or the variant now
   *     has {@linkplain io.github.ferdos.core.Ruleset#fingerprint other rules}
   */
  public static Optional<Job> read(String text, Variants variants) {
    return Fields.read("job", text).map(fields -> of(fields, variants));
  }

  static Job of(Fields fields, Variants variants) {
    Position root = Position.parse(fields.one("solve"), variants);
    // The files of 0.3.0 have no fingerprint.
    fields.all("rules").forEach(stored -> checkRules(stored, root));
    Budget budget = Budget.unlimited();
    if (fields.has("time")) {
      budget = budget.withTime(Duration.ofMillis(fields.number("time")));
    }
    if (fields.has("steps")) {
      budget = budget.withSteps(fields.number("steps"));
    }
    return new Job(root, root.play(fields.one("moves")), Colour.parse(fields.one("side")), budget);
  }

  /** Refuses what was worked out under other rules than a position's. */
  static void checkRules(String fingerprint, Position position) {
    checkArgument(
        fingerprint.equals(fingerprint(position)),
        "it was made under other rules than %s has now; restore them, or start the solve anew",
        position.ruleset());
  }

  static String fingerprint(Position position) {
    return position.ruleset().fingerprint(position.board().size());
  }

  /** Returns the position that the whole solve is about. */
  public Position root() {
    return root;
  }

  /** Returns the position that this job is about. */
  public Position position() {
    return position;
  }

  /** Returns the side of which it asks whether it wins. */
  public Colour side() {
    return side;
  }

  /** Returns the limits that travel with the job, for whoever runs it; by default, none. */
  public Budget budget() {
    return budget;
  }

  /** Returns this job with a budget, of which its text keeps the time and the steps. */
  public Job withBudget(Budget budget) {
    return new Job(root, position, side, budget);
  }

  /** Returns a name for files: 16 hexadecimal digits, which depend only on the question. */
  public String name() {
    return Hashing.sha256()
        .hashString(question("job").toString(), UTF_8)
        .toString()
        .substring(0, 16);
  }

  /**
   * Searches until the question is settled or the budget is spent. An answer that does not settle
   * it has the parts that were proved, and a guess by which the rest is split. A solver that has
   * {@linkplain Solver#importTable imported the tables} of earlier jobs needs far fewer nodes.
   */
  public JobAnswer run(Solver solver, Budget budget) {
    return new Run(solver, budget).run();
  }

  /** Returns the job as some lines of text. */
  public String toText() {
    Fields fields = fields("job");
    budget.timeLimit().ifPresent(time -> fields.add("time", time.toMillis()));
    budget.stepLimit().ifPresent(steps -> fields.add("steps", steps));
    return fields.toString();
  }

  /** Returns the lines with which a job's text, and its answer's, begin. */
  Fields fields(String kind) {
    return question(kind).add("rules", fingerprint(root));
  }

  private Fields question(String kind) {
    return new Fields(kind).add("solve", root).add("moves", line(root, position)).add("side", side);
  }

  /** Returns the moves that lead from one position to a later one. */
  static String line(Position from, Position to) {
    List<String> moves = to.notations();
    return String.join(" ", moves.subList(from.ply(), to.ply()));
  }

  /** Returns text such as {@code does black win misere 7x5 a1 b2?}. */
  @Override
  public String toString() {
    return "does " + side + " win " + position + "?";
  }

  /**
   * Does the job. If a short try does not settle it, it splits the position as the whole solve
   * would, and does the parts in turn on one table. So running out of budget loses only the part in
   * hand.
   */
  private final class Run {
    // The shares of the budget for the first try, and for the guess.
    private static final double TRY = 1 / 8.0;
    private static final double GUESS = 1 / 32.0;

    /** A guess from so many steps is believed by half. */
    private static final int FEW_STEPS = 100;

    private final Solver solver;
    private final Budget budget;
    private final Stopwatch stopwatch = Stopwatch.createStarted();
    private final Map<Position, Boolean> proved = new LinkedHashMap<>();
    private long nodes;

    Run(Solver solver, Budget budget) {
      this.solver = solver;
      this.budget = budget;
    }

    JobAnswer run() {
      if (settle(position, Budgets.share(budget, position, TRY))) {
        return answer(null);
      }
      int guess = guess();
      SplitTree tree = new SplitTree(root, side);
      tree.guess(position, guess);
      for (var parts = tree.next(position); !parts.isEmpty(); parts = tree.next(position)) {
        if (!settle(parts.get(0), rest())) {
          return answer(guess);
        }
        tree.know(parts.get(0), requireNonNull(proved.get(parts.get(0))));
      }
      proved.clear();
      proved.put(position, tree.isWon(position));
      return answer(null);
    }

    private boolean settle(Position position, Budget allowed) {
      Solution solution = solver.solveWinFor(position, side, allowed);
      nodes += solution.nodes();
      if (solution.isComplete()) {
        proved.put(position, solution.value().winner().equals(Optional.of(side)));
      }
      return solution.isComplete();
    }

    private int guess() {
      Analysis analysis =
          Mcts.create().analyse(position, Budgets.share(budget, position, GUESS).withSeed(0));
      nodes += analysis.steps();
      double score = analysis.score() * analysis.steps() / (analysis.steps() + FEW_STEPS);
      return (int) Math.round(score * (position.toMove() == Colour.WHITE ? 100 : -100));
    }

    private Budget rest() {
      return Budgets.change(
          budget,
          position,
          nanos -> Math.max(0, nanos - stopwatch.elapsed(NANOSECONDS)),
          steps -> Math.max(0, steps - nodes));
    }

    private JobAnswer answer(@Nullable Integer guess) {
      return new JobAnswer(
          Job.this, proved, guess, nodes, Duration.ofMillis(stopwatch.elapsed().toMillis()));
    }
  }
}
