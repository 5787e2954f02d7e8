package io.github.ferdos.ai.study;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNullElseGet;

import com.google.common.math.IntMath;
import com.google.common.math.LongMath;
import com.google.common.math.PairedStatsAccumulator;
import com.google.common.primitives.Doubles;
import io.github.ferdos.ai.Analysis;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Mcts;
import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.Value;
import io.github.ferdos.ai.internal.Budgets;
import io.github.ferdos.ai.search.EvenSearch;
import io.github.ferdos.ai.search.EvenSearch.Rating;
import io.github.ferdos.ai.search.EvenSearch.Starts;
import io.github.ferdos.ai.search.InOrder;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BooleanSupplier;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One search for a book of even openings, in five equal parts. In one it rates a sample of starts,
 * and in one it plays games from them for a {@link Calibration}. In the rest it tries to refute the
 * most even, and offers only those that stand.
 */
final class OpeningFinder {
  private static final int PARTS = 5;
  private static final int PARTS_FOR_TRIALS = 3;

  /** An even opening gives White from 35% to 65%. */
  private static final double EVEN = 0.3;

  /** A long search that sees such a lead refutes an opening, whatever the short ones thought. */
  private static final double CLEAR_LEAD = 0.5;

  private static final int LONG_SEARCH = 1000;

  /** The solver's nodes are cheaper than the tree's steps. */
  private static final int NODES_FOR_A_STEP = 4;

  /** Weaker play would make any opening look even. */
  private static final int LEAST_STEPS_FOR_A_CELL = 4;

  private static final int MOST_GAMES = 500;

  private record Game(double score, int result, long steps) {}

  private record Trial(Optional<Rating> standing, long steps) {}

  private final Allowance allowance;
  private final int threads;
  private final Mcts search;
  private final Solver.Builder solvers;
  private final int count;
  private final long stepsOfAPart;
  private final Queue<Solver> idle = new ConcurrentLinkedQueue<>();
  private final Calibration calibration = new Calibration();
  private long stepsOfGames;
  private long stepsOfTrials;

  OpeningFinder(Allowance allowance, int threads, Mcts search, Solver.Builder solvers, int count) {
    this.allowance = allowance;
    this.threads = threads;
    this.search = search;
    this.solvers = solvers;
    this.count = count;
    stepsOfAPart =
        LongMath.saturatedMultiply(allowance.steps.orElse(Long.MAX_VALUE), count) / PARTS;
  }

  List<Opening> find(Position start, int plies) {
    int sample = 40 + (8 * count);
    EvenSearch.Limits limits = limits(1.0 / PARTS);
    Starts starts = new Starts(start, plies, new SplittableRandom(allowance.seed), limits.stop());
    List<Rating> rated =
        EvenSearch.run(starts, new EvenSearch.Aim(count, sample, sample), this::rate, limits);
    List<Rating> found = new ArrayList<>(rated.stream().filter(Rating::isDraw).toList());
    List<Rating> open = rated.stream().filter(rating -> !rating.proved()).toList();
    if (found.size() < count && !open.isEmpty()) {
      playGames(open);
      found.addAll(survivors(calibrated(open), count - found.size()));
    }
    return found.stream()
        .sorted(comparingDouble(rating -> rating.isDraw() ? -1 : Math.abs(rating.score())))
        .limit(count)
        .map(rating -> new Opening(rating.position(), rating.score(), rating.isDraw()))
        .toList();
  }

  private EvenSearch.Limits limits(double shareOfTheTime) {
    return new EvenSearch.Limits(
        Math.max(count, stepsOfAPart),
        (long) (allowance.nanosLeft() * shareOfTheTime),
        threads,
        allowance::isStopped);
  }

  private Rating rate(Position position, long steps, BooleanSupplier stop) {
    Rating solved =
        solve(
            position, allowance.search(LongMath.saturatedMultiply(NODES_FOR_A_STEP, steps), stop));
    return solved.proved() ? solved : analyse(position, allowance.search(steps, stop));
  }

  private Rating analyse(Position position, Budget budget) {
    Analysis analysis = search.analyse(position, budget);
    Optional<Colour> winner = analysis.moves().get(0).value().winner();
    double score = position.toMove() == Colour.WHITE ? analysis.score() : -analysis.score();
    return new Rating(position, score, winner.isPresent(), budget.stepLimit().orElseThrow());
  }

  /** The score is 0 unless a win is proved. */
  private Rating solve(Position position, Budget budget) {
    Solver solver = requireNonNullElseGet(idle.poll(), solvers::build);
    Solution solution = solver.solveWinner(position, budget);
    if (allowance.steps.isEmpty()) {
      idle.add(solver); // What a shared table holds depends on the threads, so it cannot repeat.
    }
    Value value = solution.value();
    long taken = solution.nodes() / NODES_FOR_A_STEP;
    return new Rating(position, result(value.winner()), value.isKnown(), taken);
  }

  private void playGames(List<Rating> open) {
    Position first = open.get(0).position();
    int cells = first.board().emptyCells().size();
    // The last round of ratings took about half of its part, and a game takes about half its plies.
    long affordable =
        4 * open.stream().mapToLong(Rating::steps).sum() / MOST_GAMES / first.pliesLeft();
    long steps = Math.max((long) LEAST_STEPS_FOR_A_CELL * cells, affordable);
    List<Rating> mixed = new ArrayList<>(open);
    Collections.shuffle(mixed, new Random(allowance.seed));
    InOrder.run(
        IntStream.range(0, MOST_GAMES).iterator(),
        threads,
        allowance.part(1.0 / (PARTS - 1)),
        (number, stop) -> {
          Rating opening = mixed.get(number % mixed.size());
          LongAdder taken = new LongAdder();
          Position end = opening.position();
          while (!end.isOver() && !stop.getAsBoolean()) {
            Budget budget = allowance.search(steps, stop).withSeed(allowance.seed + number);
            end = end.play(search.choose(end, budget.withStepCounter(taken)));
          }
          return new Game(opening.score(), result(end.winner()), taken.sum());
        },
        game -> {
          calibration.add(game.score, game.result);
          stepsOfGames += game.steps;
          return stepsOfGames < stepsOfAPart;
        });
  }

  /** Returns the openings that are even by their expected results, the most even first. */
  private List<Rating> calibrated(List<Rating> open) {
    return open.stream()
        .map(rating -> rating.withScore(calibration.expectedResult(rating.score())))
        .filter(rating -> Math.abs(rating.score()) <= EVEN)
        .sorted(comparingDouble(rating -> Math.abs(rating.score())))
        .toList();
  }

  /**
   * Puts the candidates on trial in order, until so many stand or the budget ends. Where most of a
   * round fall, the rest are likely to be lost too, so they must stand a trial of twice the length.
   */
  private List<Rating> survivors(List<Rating> candidates, int wanted) {
    List<Rating> waiting = new ArrayList<>(candidates);
    List<Rating> drawn = new ArrayList<>();
    List<Rating> standing = new ArrayList<>();
    // A third of the time is kept for those that replace the fallen.
    int rounds =
        IntMath.divide(
            Math.max(1, Math.min(wanted, waiting.size())), threads, RoundingMode.CEILING);
    double nanos = allowance.nanosLeft() / 1.5 / rounds;
    double steps = (double) stepsOfAPart * PARTS_FOR_TRIALS / 1.5 / wanted;
    while (!waiting.isEmpty() && drawn.size() + standing.size() < wanted && !isSpent()) {
      List<Rating> called =
          waiting.subList(0, Math.min(waiting.size(), wanted - drawn.size() - standing.size()));
      List<Rating> stood = tryAll(called, (long) nanos, (long) steps);
      boolean suspect = 2 * stood.size() < called.size() && !stood.isEmpty() && !isSpent();
      called.clear();
      stood.forEach(rating -> (rating.isDraw() ? drawn : standing).add(rating));
      if (suspect && !standing.isEmpty()) {
        waiting.addAll(0, standing);
        standing.clear();
        nanos *= 2;
        steps *= 2;
      }
    }
    return Stream.concat(drawn.stream(), standing.stream()).toList();
  }

  private boolean isSpent() {
    return allowance.isStopped() || stepsOfTrials / PARTS_FOR_TRIALS > stepsOfAPart;
  }

  /** Returns those that stand a whole trial of this length. */
  private List<Rating> tryAll(List<Rating> called, long nanos, long steps) {
    List<Rating> stood = new ArrayList<>();
    InOrder.run(
        called.iterator(),
        threads,
        allowance::isStopped,
        (candidate, stop) ->
            trial(candidate, allowance.search(steps, stop).withTime(Duration.ofNanos(nanos))),
        trial -> {
          trial.standing.ifPresent(stood::add);
          stepsOfTrials += trial.steps;
          return true;
        });
    return stood;
  }

  /**
   * Gives the tree search two thirds of a trial, and the solver one. The solver gets at least a
   * node for each step that an opening has, so that a solve on the same budget refutes no more.
   */
  private Trial trial(Rating candidate, Budget whole) {
    Position position = candidate.position();
    LongAdder taken = new LongAdder();
    Rating searched =
        analyse(position, Budgets.share(whole, position, 2 / 3.0).withStepCounter(taken));
    boolean leads = Math.abs(searched.score()) > CLEAR_LEAD && searched.steps() >= LONG_SEARCH;
    if (searched.proved() || leads) {
      return new Trial(Optional.empty(), taken.sum());
    }
    LongUnaryOperator nodes =
        steps ->
            Math.max(
                LongMath.saturatedMultiply(NODES_FOR_A_STEP, steps / 3), allowance.steps.orElse(0));
    Rating solved = solve(position, Budgets.change(whole, position, nanos -> nanos / 3, nodes));
    return new Trial(
        solved.isLost() ? Optional.empty() : Optional.of(solved.isDraw() ? solved : candidate),
        taken.sum() + solved.steps());
  }

  private static int result(Optional<Colour> winner) {
    return winner.map(side -> side == Colour.WHITE ? 1 : -1).orElse(0);
  }

  /**
   * Turns a search's scores into expected results, by a line fitted to the results of real games. A
   * search ranks openings well, but its 0 is not even: in Hex it overrates the side to move, and a
   * score of 0.1 stands for a large lead. With few games, the scores stay much as they are.
   */
  static final class Calibration {
    /** The search's own 0 weighs as much as so many games. */
    private static final double TRUST_IN_ZERO = 20;

    /**
     * Its own scale weighs as much as games whose scores have this sum of squares about the mean.
     */
    private static final double TRUST_IN_SCALE = 0.1;

    /** Each game's score, and the amount by which its result was higher. */
    private final PairedStatsAccumulator errors = new PairedStatsAccumulator();

    void add(double score, double result) {
      errors.add(score, result - score);
    }

    double expectedResult(double score) {
      long games = errors.count();
      if (games == 0) {
        return score;
      }
      double shift = errors.yStats().mean() * games / (games + TRUST_IN_ZERO);
      double stretch =
          errors.populationCovariance()
              * games
              / ((errors.xStats().populationVariance() * games) + TRUST_IN_SCALE);
      // Noise must not flatten the ranking, or turn it round.
      double fitted = score + shift + (Math.max(0, stretch) * (score - errors.xStats().mean()));
      return Doubles.constrainToRange(fitted, -1, 1);
    }
  }
}
