package io.github.ferdos.app.text;

import io.github.ferdos.ai.ReviewedMove;
import io.github.ferdos.core.record.Judgement;
import java.util.Locale;

/** A reviewed move for a person. */
public final class ReviewText {
  private ReviewText() {}

  /** Returns the move, what perfect play leads to after it or else a score, and any comment. */
  public static String line(ReviewedMove move) {
    String mark = move.note().judgement().map(Judgement::symbol).orElse("");
    String side = GameText.side(move.before().toMove());
    String outlook =
        move.valueAfter().isKnown()
            ? move.valueAfter().toString()
            : String.format(Locale.ROOT, "%+.2f", move.scoreAfter());
    String played = move.before().notation(move.move()) + mark;
    return String.format(
            Locale.ROOT,
            "%3d. %s %-7s %-10s  %s",
            move.ply(),
            side,
            played,
            outlook,
            move.note().comment())
        .stripTrailing();
  }
}
