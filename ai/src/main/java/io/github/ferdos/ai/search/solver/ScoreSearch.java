package io.github.ferdos.ai.search.solver;

import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.Knowledge.Tuning.Deepening;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.ai.search.solver.Query.Bounds;

/**
 * Closes in on one score by asking whether it reaches a target, until the budget is spent: by
 * iterative deepening for short wins, for the winner, and then by halving what is left.
 */
final class ScoreSearch {
  /** Asks about one target, and gives up after about so many nodes. */
  interface Question {
    Answer reaches(int target, long nodes);
  }

  /** A sparing turn is this many times shorter than the others. */
  private static final int SPARING = 16;

  private final TargetSearch targets;
  private final Question question;
  private final int clock;
  private final int capacity;
  private final Deepening deepening;
  private Bounds bounds;
  private boolean stopped;

  ScoreSearch(TargetSearch targets, Question question) {
    this.targets = targets;
    this.question = question;
    Knowledge root = targets.root();
    clock = root.engine().clock();
    capacity = root.engine().capacity();
    deepening = root.tuning().deepening();
    bounds = new Bounds(-Scores.win(clock + 1), Scores.win(clock + 1));
  }

  Bounds bounds() {
    return bounds;
  }

  /** Takes in an answer that is known without asking. */
  void know(int target, Answer answer) {
    bounds = bounds.narrow(target, answer);
    // No game ends after the last ply, so no score lies between that and a draw.
    int slowest = Scores.win(capacity);
    int low = bounds.low() > 0 ? Math.max(bounds.low(), slowest) : bounds.low();
    int high = bounds.high() < 0 ? Math.min(bounds.high(), -slowest) : bounds.high();
    bounds = new Bounds(low < 0 && low > -slowest ? 0 : low, high > 0 && high < slowest ? 0 : high);
  }

  /** Takes in the score itself. */
  void know(int score) {
    know(score, Answer.YES);
    know(score + 1, Answer.NO);
  }

  Bounds winner() {
    settle(Scores.ANY_WIN);
    return bounds;
  }

  /** Asks whether either side wins within so many plies, and returns whether that is settled. */
  boolean winnerWithin(int plies) {
    return settle(plies < capacity - clock ? Scores.win(clock + plies) : Scores.ANY_WIN);
  }

  /**
   * Asks only whether the side to move wins, or only the other; returns whether that is settled.
   */
  boolean winFor(boolean mover) {
    int target = mover ? Scores.ANY_WIN : Scores.denial(Scores.ANY_WIN);
    return settle(Scores.ANY_WIN, target, target);
  }

  /** Asks whether either side reaches a winning score, and returns whether that is settled. */
  private boolean settle(int win) {
    return settle(win, win, Scores.denial(win));
  }

  /** Asks about two targets, after or alongside the wins that are no longer than this one. */
  private boolean settle(int win, int first, int second) {
    boolean sparing = deepening == Deepening.SPARINGLY;
    boolean inTurns = sparing || deepening == Deepening.ALONGSIDE;
    long turn = inTurns ? TargetSearch.FIRST_TURN : TargetSearch.NO_LIMIT;
    for (; bounds.isOpen(first) || bounds.isOpen(second); turn *= 2) {
      if (stopped) {
        return false;
      }
      if (deepening != Deepening.NEVER) {
        deepen(Math.min(capacity, Scores.end(win)), sparing ? turn / SPARING : turn);
      }
      if (ask(first, turn)) {
        ask(second, turn);
      }
    }
    return true;
  }

  /** Asks for ever longer wins, of either side, until so many nodes are gone. */
  private void deepen(int lastEnd, long nodes) {
    long before = targets.nodes();
    for (int end = clock + 1; end <= lastEnd; end++) {
      long left = nodes - (targets.nodes() - before);
      if (left <= 0 || !ask(Scores.win(end), left) || !ask(Scores.denial(Scores.win(end)), left)) {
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
      Answer answer = question.reaches(target, nodes);
      stopped = answer == Answer.OPEN && targets.isSpent();
      know(target, answer);
    }
    return !bounds.isOpen(target);
  }
}
