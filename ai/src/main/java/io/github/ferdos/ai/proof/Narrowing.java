package io.github.ferdos.ai.proof;

import io.github.ferdos.ai.model.Score;
import io.github.ferdos.ai.model.Verdict;
import java.util.function.IntFunction;

/** Closes in on one score by asking whether it reaches a target, until an answer is open. */
final class Narrowing {
  private final IntFunction<Verdict> reaches;
  private final int stones;
  private final int area;
  private final boolean shortWinsFirst;
  private Range range;
  private boolean stopped;

  Narrowing(IntFunction<Verdict> reaches, int stones, int area, boolean shortWinsFirst) {
    this.reaches = reaches;
    this.stones = stones;
    this.area = area;
    this.shortWinsFirst = shortWinsFirst;
    range = new Range(-Score.win(stones + 1), Score.win(stones + 1));
  }

  Range range() {
    return range;
  }

  /** Takes in a verdict that is known without asking. */
  void know(int target, Verdict verdict) {
    range = range.narrow(target, verdict);
    // No game ends after the board is full, so no score lies between that and a draw.
    int slowest = Score.win(area);
    int low = range.low() > 0 ? Math.max(range.low(), slowest) : range.low();
    int high = range.high() < 0 ? Math.min(range.high(), -slowest) : range.high();
    range = new Range(low < 0 && low > -slowest ? 0 : low, high > 0 && high < slowest ? 0 : high);
  }

  Range winner() {
    for (int end = stones + 1; shortWinsFirst && end <= area; end++) {
      ask(Score.win(end));
      ask(Score.denial(Score.win(end)));
    }
    ask(Score.ANY_WIN);
    ask(Score.DRAW);
    return range;
  }

  Range distance() {
    winner();
    while (!stopped && !range.isExact()) {
      ask(Math.floorDiv(range.low() + range.high() + 1, 2));
    }
    return range;
  }

  private void ask(int target) {
    if (!stopped && range.isOpen(target)) {
      Verdict verdict = reaches.apply(target);
      stopped = verdict == Verdict.OPEN;
      know(target, verdict);
    }
  }
}
