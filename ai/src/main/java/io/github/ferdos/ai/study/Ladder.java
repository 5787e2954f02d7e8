package io.github.ferdos.ai.study;

import static java.util.Locale.ROOT;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Mcts;
import io.github.ferdos.ai.Value;
import io.github.ferdos.ai.search.InOrder;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.internal.Hashes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The self-play of a study: it picks the strengths, and shares the time out among them. */
final class Ladder {
  static final int LEAST_LEVELS = 3;

  /** A level has this many times the steps of the one below. */
  private static final int RISE = 4;

  /** More would outgrow the search's tree. */
  private static final long MOST_STEPS = 1 << 20;

  private static final int GAMES = 100;

  /** Enough for an even game's interval to fit well between 40% and 60%. */
  private static final int GAMES_AT_THE_TOP = 400;

  private final Position start;
  private final Mcts player;
  private final int threads;
  private final Allowance allowance;
  private final Consumer<String> progress;
  private final List<Series> levels = new ArrayList<>();

  Ladder(Position start, Mcts player, int threads, Allowance allowance, Consumer<String> progress) {
    this.start = start;
    this.player = player;
    this.threads = threads;
    this.allowance = allowance;
    this.progress = progress;
  }

  /** Plays the games, and only then asks what the solver has proved. */
  Study study(Supplier<Value> perfect) {
    allowance.steps.ifPresentOrElse(this::climbTo, this::climbWhileThereIsTime);
    Series top = levels.get(levels.size() - 1);
    Series below = levels.get(levels.size() - 2);
    Series skill = new Series(top.steps, below.steps);
    skill.play(GAMES, 0.5);
    top.play(GAMES_AT_THE_TOP, 1);
    skill.play(GAMES, 1);
    return new Study(
        start, perfect.get(), levels.stream().map(Series::tally).toList(), skill.tally());
  }

  private void climbTo(long steps) {
    add(Math.max(1, steps / RISE / RISE), 0.1);
    add(Math.max(2, steps / RISE), 0.2);
    add(steps, 0.7);
  }

  private void climbWhileThereIsTime() {
    add(RISE, 0.1);
    Series below = add(RISE * RISE, 0.2);
    for (long steps = RISE * RISE * RISE; steps <= MOST_STEPS; steps *= RISE) {
      long before = allowance.nanosLeft();
      Series level = add(steps, 0.7);
      long left = allowance.nanosLeft();
      // The next level must have time for as many games as this one, and for the test of skill.
      boolean affordable = 1.5 * RISE * (before - left) < left;
      boolean solved = level.stepsForAGame() <= 1.5 * below.stepsForAGame();
      if (!affordable || solved || allowance.isStopped()) {
        return;
      }
      below = level;
    }
  }

  /** Plays a new level, for at most this share of the time left. */
  private Series add(long steps, double share) {
    Series level = new Series(steps, steps);
    levels.add(level);
    level.play(GAMES, share);
    return level;
  }

  /**
   * Games from the true start between two strengths of the tree search, which may be the same. A
   * game's number decides its seed, so a series can be taken up again.
   */
  private final class Series {
    /** A series may end early at every so many games, once it has twice as many. */
    private static final int LOOK = 20;

    private record Game(Position end, Colour side, long steps) {}

    private final long steps;
    private final long opponentSteps;
    private final Set<Board> ends = new HashSet<>();
    private int wins;
    private int losses;
    private int draws;
    private long plies;
    private long stepsTaken;
    private volatile boolean hasAGame;

    Series(long steps, long opponentSteps) {
      this.steps = steps;
      this.opponentSteps = opponentSteps;
    }

    Tally tally() {
      return new Tally(steps, wins, losses, draws, plies, ends.size());
    }

    /** Returns the steps that a game has really taken: a search ends when it has a proof. */
    double stepsForAGame() {
      return (double) stepsTaken / Math.max(1, tally().games());
    }

    /**
     * Plays on until the result is clear, or there are so many games, or there is one at least and
     * this share of the time left has gone.
     */
    void play(int most, double share) {
      BooleanSupplier due = allowance.part(share);
      BooleanSupplier stop = () -> hasAGame ? due.getAsBoolean() : allowance.isStopped();
      if (!isClear()) {
        report();
        InOrder.run(
            IntStream.range(tally().games(), most).iterator(),
            threads,
            stop,
            this::playGame,
            this::count);
      }
    }

    private boolean isClear() {
      Tally tally = tally();
      return tally.games() >= 2 * LOOK
          && tally.games() % LOOK == 0
          && (tally.isBeyondDoubt() || tally.isEven());
    }

    private Game playGame(int number, BooleanSupplier stop) {
      Colour side = steps == opponentSteps || number % 2 == 0 ? Colour.WHITE : Colour.BLACK;
      long seed = Hashes.mix(Hashes.mix(allowance.seed + steps + opponentSteps) + number);
      LongAdder taken = new LongAdder();
      Position position = start;
      while (!position.isOver() && !stop.getAsBoolean()) {
        Budget budget =
            Budget.steps(position.toMove() == side ? steps : opponentSteps)
                .withSeed(seed)
                .withCancellation(stop)
                .withStepCounter(taken);
        position = position.play(player.choose(position, budget));
      }
      return new Game(position, side, taken.sum());
    }

    private boolean count(Game game) {
      Colour winner = game.end.winner().orElse(null);
      if (winner == null) {
        draws++;
      } else if (winner == game.side) {
        wins++;
      } else {
        losses++;
      }
      plies += game.end.ply() - start.ply();
      stepsTaken += game.steps;
      hasAGame = true;
      ends.add(game.end.canonicalTransform().apply(game.end.board()));
      report();
      return !isClear();
    }

    private void report() {
      progress.accept(
          String.format(
              ROOT, "%,d steps against %,d: %d-%d-%d", steps, opponentSteps, wins, losses, draws));
    }
  }
}
