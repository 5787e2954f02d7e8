package io.github.ferdos.app.text;

import io.github.ferdos.ai.ReviewedMove;
import java.util.Locale;

/** A reviewed move for a person. */
public final class ReviewText {
  private ReviewText() {}

  /** Returns the move, what perfect play leads to after it or else a score, and any comment. */
  public static String line(ReviewedMove move) {
    String mark = move.isMistake() ? (move.isProved() ? "?" : "?!") : "";
    String side = GameText.side(move.position().toMove());
    String outlook =
        move.valueAfter().isKnown()
            ? move.valueAfter().toString()
            : String.format(Locale.ROOT, "%+.2f", move.score());
    String played = move.position().notation(move.move()) + mark;
    return String.format(
            Locale.ROOT,
            "%3d. %s %-7s %-10s  %s",
            move.ply(),
            side,
            played,
            outlook,
            move.comment())
        .stripTrailing();
  }
}
