package io.github.ferdos.ai.search.solver;

import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.Score;
import io.github.ferdos.ai.knowledge.Verdict;
import java.util.function.IntFunction;

/**
 * Closes in on one score by asking whether it reaches a target, until an answer is open: first by
 * iterative deepening for short wins, then for the winner, and then by halving what is left.
 */
final class Bisection {
  private final IntFunction<Verdict> reaches;
  private final int stones;
  private final int capacity;
  private final int shortWinPlies;
  private Bounds bounds;
  private boolean stopped;

  Bisection(Knowledge root, IntFunction<Verdict> reaches) {
    this.reaches = reaches;
    stones = root.engine().stones();
    capacity = root.engine().capacity();
    shortWinPlies = root.tuning().shortWinPlies();
    bounds = new Bounds(-Score.win(stones + 1), Score.win(stones + 1));
  }

  Bounds bounds() {
    return bounds;
  }

  /** Takes in a verdict that is known without asking. */
  void know(int target, Verdict verdict) {
    bounds = bounds.narrow(target, verdict);
    // No game ends after the board is full, so no score lies between that and a draw.
    int slowest = Score.win(capacity);
    int low = bounds.low() > 0 ? Math.max(bounds.low(), slowest) : bounds.low();
    int high = bounds.high() < 0 ? Math.min(bounds.high(), -slowest) : bounds.high();
    bounds = new Bounds(low < 0 && low > -slowest ? 0 : low, high > 0 && high < slowest ? 0 : high);
  }

  Bounds winner() {
    for (int end = stones + 1; end <= Math.min(capacity, stones + shortWinPlies); end++) {
      ask(Score.win(end));
      ask(Score.denial(Score.win(end)));
    }
    ask(Score.ANY_WIN);
    ask(Score.DRAW);
    return bounds;
  }

  Bounds distance() {
    winner();
    while (!stopped && !bounds.isExact()) {
      ask(Math.floorDiv(bounds.low() + bounds.high() + 1, 2));
    }
    return bounds;
  }

  private void ask(int target) {
    if (!stopped && bounds.isOpen(target)) {
      Verdict verdict = reaches.apply(target);
      stopped = verdict == Verdict.OPEN;
      know(target, verdict);
    }
  }
}
