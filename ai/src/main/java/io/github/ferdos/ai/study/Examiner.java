package io.github.ferdos.ai.study;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.math.LongMath;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Mcts;
import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.Value;
import io.github.ferdos.ai.search.Resources;
import io.github.ferdos.core.Position;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Finds out whether a game is fair, and where to start it so that it is:
 *
 * <pre>{@code
 * Study study = Examiner.create().study(start, Budget.time(Duration.ofSeconds(10)));
 * System.out.println(study.verdict());
 * }</pre>
 *
 * <p>A budget's time is for the whole call, and is one minute if the budget has no limit. With a
 * seed, a limit of steps and no time, the answer repeats on any number of threads. Out of time,
 * cancelled or interrupted, a call returns what it has found so far. Immutable and thread-safe.
 */
public final class Examiner {
  private static final int MOST_OPENINGS = 100_000;

  private final Resources resources;
  private final Consumer<String> progress;

  private Examiner(Resources resources, Consumer<String> progress) {
    this.resources = resources;
    this.progress = progress;
  }

  /** Returns an examiner with one thread and 32 MiB. */
  public static Examiner create() {
    return new Examiner(Resources.DEFAULT, status -> {});
  }

  /** Returns this examiner with another number of threads. */
  public Examiner withThreads(int threads) {
    return new Examiner(resources.withThreads(threads), progress);
  }

  /**
   * Returns this examiner with another bound on the bytes of its solver's tables, and as many again
   * for its searches' trees. A bound of less than 32 MiB for each thread may change the answers.
   */
  public Examiner withMaxMemory(long bytes) {
    return new Examiner(resources.withMaxBytes(bytes), progress);
  }

  /** Returns this examiner with a watcher, which a study tells what it is doing, on its thread. */
  public Examiner withProgress(Consumer<String> watcher) {
    return new Examiner(resources, requireNonNull(watcher));
  }

  /**
   * Studies the game that starts here: the solver tries to prove its result, and the tree search
   * plays itself at rising strengths. A limit of steps is for each move of the strongest level;
   * without one, the levels rise as far as the time allows, and the solver gets any that is left.
   *
   * @throws IllegalArgumentException if the game is over, or there are fewer than three steps
   */
  public Study study(Position start, Budget budget) {
    checkArgument(!start.isOver(), "the game is over, so there is nothing to study");
    checkSteps(budget);
    Allowance allowance = new Allowance(start, budget);
    // Where several threads run out of nodes is a matter of chance.
    int solverThreads = allowance.steps.isPresent() ? 1 : resources.threads();
    Solver solver = Solver.builder().threads(solverThreads).maxMemory(resources.maxBytes()).build();
    PerfectPlay perfect = new PerfectPlay(start, solver, allowance);
    progress.accept("solving");
    Value known = perfect.solve();
    return new Ladder(start, search(), resources.threads(), allowance, progress)
        .study(
            () -> {
              progress.accept("solving");
              return perfect.resume(known);
            });
  }

  static void checkSteps(Budget budget) {
    long steps = budget.stepLimit().orElse(Long.MAX_VALUE);
    checkArgument(
        steps >= Ladder.LEAST_LEVELS, "a study's three levels need 3 steps or more, not %s", steps);
  }

  /**
   * Returns up to {@code count} of the most even positions that lie so many plies ahead, no two of
   * them alike by symmetry. Proved draws come first, and then the others by how near their scores
   * are to 0. The solver and the tree search try to prove each of them lost for one side. One that
   * is lost, that they had no time for, or whose score is more than 0.3 from 0 is left out, so
   * there may be none. A limit of steps is for each opening asked for.
   *
   * @throws IllegalArgumentException if the game is over, the plies are fewer than 1 or leave no
   *     move, or the count is not 1 to 100,000
   */
  public List<Opening> openings(Position start, int plies, int count, Budget budget) {
    checkArgument(!start.isOver(), "the game is over, so it has no openings");
    checkArgument(plies >= 1, "an opening needs 1 ply or more, not %s", plies);
    checkArgument(
        plies < start.pliesLeft(), "an opening of %s plies leaves no move to play", plies);
    checkArgument(
        count >= 1 && count <= MOST_OPENINGS,
        "the count of openings must be 1 to %s, not %s",
        MOST_OPENINGS,
        count);
    Allowance allowance = new Allowance(start, budget);
    long bytes = allowance.steps.isPresent() ? bytesOfATree() : bytesOfAThread();
    Solver.Builder solvers = Solver.builder().maxMemory(bytes);
    return new OpeningFinder(allowance, resources.threads(), search(), solvers, count)
        .find(start, plies);
  }

  private Mcts search() {
    return Mcts.builder().maxMemory(bytesOfATree()).build();
  }

  /** As {@link Mcts#create} has, if there is room, so that the threads change no game. */
  private long bytesOfATree() {
    return Math.min(Resources.DEFAULT.maxBytes(), bytesOfAThread());
  }

  private long bytesOfAThread() {
    return resources.maxBytes() / resources.threads();
  }

  /**
   * The solver's part of a study, which takes a third of the time at first, and at the end whatever
   * is left.
   */
  record PerfectPlay(Position start, Solver solver, Allowance allowance) {
    /** Under a limit of steps, a question gets the nodes of about ten games. */
    private static final long NODES_FOR_A_STEP = 500;

    /** However weak the self-play, a short win must not be missed. */
    private static final long LEAST_STEPS = 100;

    private static final double SHARE_OF_A_QUESTION = 1 / 8.0;

    /**
     * Asks for ever longer wins first, because a short one is within reach on a board whose winner
     * is not; then for the winner, and then for the length of the win.
     */
    Value solve() {
      long steps = Math.max(LEAST_STEPS, allowance.steps.orElse(Long.MAX_VALUE));
      long nodes = LongMath.saturatedMultiply(steps, NODES_FOR_A_STEP);
      BooleanSupplier stop = allowance.part(SHARE_OF_A_QUESTION);
      long left = nodes;
      for (int plies = 1; plies < start.pliesLeft(); plies++) {
        Solution within = solver.solveWinnerWithin(start, plies, allowance.search(left, stop));
        left -= within.nodes();
        if (within.value().isKnown()) {
          return withLength(within.value(), plies, budget(nodes));
        }
        if (!within.isComplete() || left <= 0) {
          break;
        }
      }
      Budget ofWinner = allowance.search(nodes, allowance.part(2 * SHARE_OF_A_QUESTION));
      Value winner = solver.solveWinner(start, ofWinner).value();
      return withLength(winner, Integer.MAX_VALUE, budget(nodes));
    }

    /** Goes on, with all the time that the games have left, if the winner is still unknown. */
    Value resume(Value known) {
      if (known.isKnown() || allowance.steps.isPresent()) {
        return known;
      }
      Budget rest = allowance.search(Long.MAX_VALUE, allowance::isStopped);
      return withLength(solver.solveWinner(start, rest).value(), Integer.MAX_VALUE, rest);
    }

    private Budget budget(long nodes) {
      return allowance.search(nodes, allowance.part(SHARE_OF_A_QUESTION));
    }

    private Value withLength(Value value, int most, Budget budget) {
      if (value.winner().isEmpty()) {
        return value;
      }
      Value exact = solver.solveWithin(start, most, budget).value();
      return exact.isKnown() ? exact : value;
    }
  }
}
