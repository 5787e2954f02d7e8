package io.github.ferdos.ai.study;

import io.github.ferdos.ai.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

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

  private final Series.Table table;
  private final Allowance allowance;
  private final List<Series> levels = new ArrayList<>();

  Ladder(Series.Table table) {
    this.table = table;
    this.allowance = table.allowance();
  }

  /** Plays the games, and only then asks what the solver has proved. */
  Study study(Supplier<Value> perfect) {
    allowance.steps.ifPresentOrElse(this::climbTo, this::climbWhileThereIsTime);
    Series top = levels.get(levels.size() - 1);
    Series below = levels.get(levels.size() - 2);
    Series skill = new Series(table, top.tally().steps(), below.tally().steps());
    skill.play(GAMES, 0.5);
    top.play(GAMES_AT_THE_TOP, 1);
    skill.play(GAMES, 1);
    return new Study(
        table.start(), perfect.get(), levels.stream().map(Series::tally).toList(), skill.tally());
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
    Series level = new Series(table, steps, steps);
    levels.add(level);
    level.play(GAMES, share);
    return level;
  }
}
