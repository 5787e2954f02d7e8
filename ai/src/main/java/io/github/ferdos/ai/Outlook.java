package io.github.ferdos.ai;

import static io.github.ferdos.ai.knowledge.Proof.DRAW;
import static io.github.ferdos.ai.knowledge.Proof.LOSS;
import static io.github.ferdos.ai.knowledge.Proof.WIN;

import com.google.common.primitives.Doubles;
import io.github.ferdos.core.Colour;
import java.util.OptionalInt;

/**
 * What one side can expect of a position.
 *
 * @param low the worst result that has not been ruled out: a loss, a draw or a win
 * @param high the best such result
 * @param score the expected result, which is kept between the two
 */
record Outlook(Colour side, int low, int high, double score) {
  Outlook {
    score = Doubles.constrainToRange(score, low, high) + 0.0; // The sum is never a negative zero.
  }

  static Outlook of(Colour side, Value value, double score) {
    int result = value.winner().map(winner -> winner == side ? WIN : LOSS).orElse(DRAW);
    return value.isKnown()
        ? new Outlook(side, result, result, result)
        : new Outlook(side, LOSS, WIN, score);
  }

  Outlook seenBy(Colour viewer) {
    return viewer == side ? this : new Outlook(viewer, -high, -low, -score);
  }

  /** Returns this outlook, given that some move is proved to reach a result. */
  Outlook atLeast(int result) {
    return new Outlook(side, Math.max(low, result), high, score);
  }

  /** Returns this outlook, given that no move is better than a result. */
  Outlook atMost(int result) {
    return new Outlook(side, low, Math.min(high, result), score);
  }

  Value value() {
    if (low != high) {
      return Value.UNKNOWN;
    }
    return low == DRAW
        ? Value.DRAW
        : Value.win(low == WIN ? side : side.opposite(), OptionalInt.empty());
  }
}
