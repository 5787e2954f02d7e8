package io.github.ferdos.ai.study;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNullElseGet;

import com.google.common.math.LongMath;
import io.github.ferdos.ai.Analysis;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Mcts;
import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.Value;
import io.github.ferdos.ai.search.InOrder;
import io.github.ferdos.ai.search.opening.EvenSearch;
import io.github.ferdos.ai.search.opening.Rating;
import io.github.ferdos.ai.search.opening.Starts;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * One search for a book of even openings, in three equal parts. It rates a sample of starts, plays
 * games from them for a {@link Calibration}, and then has the solver try to settle the most even.
 */
final class OpeningFinder {
  private static final int PARTS = 3;

  /** The solver's nodes are cheaper than the tree's steps. */
  private static final int NODES_FOR_A_STEP = 4;

  /** Weaker play would make any opening look even. */
  private static final int LEAST_STEPS_FOR_A_CELL = 4;

  private static final int MOST_GAMES = 500;

  private record Game(double score, int result, long steps) {}

  private final Allowance allowance;
  private final int threads;
  private final Mcts search;
  private final Solver.Builder solvers;
  private final int count;
  private final long stepsOfAPart;
  private final Queue<Solver> idle = new ConcurrentLinkedQueue<>();
  private final Calibration calibration = new Calibration();
  private long stepsOfGames;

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
      found.addAll(settle(open, count - found.size()));
    }
    return found.stream()
        .filter(rating -> !rating.isLost())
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
    Rating solved = solve(position, steps, stop);
    if (solved.proved()) {
      return solved;
    }
    Analysis analysis = search.analyse(position, allowance.search(steps, stop));
    Optional<Colour> winner = analysis.moves().get(0).value().winner();
    double score = position.toMove() == Colour.WHITE ? analysis.score() : -analysis.score();
    return new Rating(position, score, winner.isPresent(), steps);
  }

  /** The score is 0 unless a win is proved. */
  private Rating solve(Position position, long steps, BooleanSupplier stop) {
    Solver solver = requireNonNullElseGet(idle.poll(), solvers::build);
    Solution solution =
        solver.solveWinner(position, allowance.search(NODES_FOR_A_STEP * steps, stop));
    if (allowance.steps.isEmpty()) {
      idle.add(solver); // What a shared table holds depends on the threads, so it cannot repeat.
    }
    Value value = solution.value();
    long taken = value.isKnown() ? solution.nodes() / NODES_FOR_A_STEP : steps;
    return new Rating(position, result(value.winner()), value.isKnown(), taken);
  }

  private void playGames(List<Rating> open) {
    int cells = open.get(0).position().board().emptyCells().size();
    // The last round of ratings took about half of its part, and a game fills about half the board.
    long affordable = 4 * open.stream().mapToLong(Rating::steps).sum() / MOST_GAMES / cells;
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

  /** Returns the openings with their expected results, or with what the solver now proves. */
  private List<Rating> settle(List<Rating> open, int wanted) {
    Map<Position, Rating> ratings = new LinkedHashMap<>();
    open.stream()
        .map(rating -> rating.withScore(calibration.expectedResult(rating.score())))
        .sorted(comparingDouble(rating -> Math.abs(rating.score())))
        .forEach(rating -> ratings.put(rating.position(), rating));
    EvenSearch.Aim aim = new EvenSearch.Aim(wanted, wanted, open.size());
    // Every unproved opening scores 0 here, so they keep their order.
    EvenSearch.run(ratings.keySet().iterator(), aim, this::solve, limits(1)).stream()
        .filter(Rating::proved)
        .forEach(rating -> ratings.put(rating.position(), rating));
    return List.copyOf(ratings.values());
  }

  private static int result(Optional<Colour> winner) {
    return winner.map(side -> side == Colour.WHITE ? 1 : -1).orElse(0);
  }
}
