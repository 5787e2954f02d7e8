package io.github.ferdos.ai.search.solver;

import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.Score;
import io.github.ferdos.ai.knowledge.Tuning.Deepening;
import io.github.ferdos.ai.knowledge.Verdict;

/**
 * Closes in on one score by asking whether it reaches a target, until the budget is spent: by
 * iterative deepening for short wins, for the winner, and then by halving what is left.
 */
final class ScoreSearch {
  /** Asks about one target, and gives up after about so many nodes. */
  interface Question {
    Verdict reaches(int target, long nodes);
  }

  private final TargetSearch targets;
  private final Question question;
  private final int stones;
  private final int capacity;
  private final Deepening deepening;
  private Bounds bounds;
  private boolean stopped;

  ScoreSearch(TargetSearch targets, Question question) {
    this.targets = targets;
    this.question = question;
    Knowledge root = targets.root();
    stones = root.engine().stones();
    capacity = root.engine().capacity();
    deepening = root.tuning().deepening();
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

  /** Takes in the score itself. */
  void know(int score) {
    know(score, Verdict.YES);
    know(score + 1, Verdict.NO);
  }

  Bounds winner() {
    settle(Score.ANY_WIN);
    return bounds;
  }

  /** Asks whether either side wins within so many plies, and returns whether that is settled. */
  boolean winnerWithin(int plies) {
    return settle(plies < capacity - stones ? Score.win(stones + plies) : Score.ANY_WIN);
  }

  /** Asks whether either side reaches a winning score, and returns whether that is settled. */
  private boolean settle(int win) {
    long turn = deepening == Deepening.ALONGSIDE ? TargetSearch.FIRST_TURN : TargetSearch.NO_LIMIT;
    for (; bounds.isOpen(win) || bounds.isOpen(Score.denial(win)); turn *= 2) {
      if (stopped) {
        return false;
      }
      if (deepening != Deepening.NEVER) {
        deepen(Math.min(capacity, Score.end(win)), turn);
      }
      if (ask(win, turn)) {
        ask(Score.denial(win), turn);
      }
    }
    return true;
  }

  /** Asks for ever longer wins, of either side, until so many nodes are gone. */
  private void deepen(int lastEnd, long nodes) {
    long before = targets.nodes();
    for (int end = stones + 1; end <= lastEnd; end++) {
      long left = nodes - (targets.nodes() - before);
      if (left <= 0 || !ask(Score.win(end), left) || !ask(Score.denial(Score.win(end)), left)) {
        return;
      }
    }
  }

  Bounds distance() {
    winner();
    while (!stopped && !bounds.isExact()) {
      ask(Math.floorDiv(bounds.low() + bounds.high() + 1, 2), TargetSearch.NO_LIMIT);
    }
    return bounds;
  }

  /** Returns whether the target is now settled. */
  private boolean ask(int target, long nodes) {
    if (!stopped && bounds.isOpen(target)) {
      Verdict verdict = question.reaches(target, nodes);
      stopped = verdict == Verdict.OPEN && targets.isSpent();
      know(target, verdict);
    }
    return !bounds.isOpen(target);
  }
}
