package io.github.ferdos.app.web;

import static io.github.ferdos.app.text.GameText.side;

import io.github.ferdos.core.Briefing;
import io.github.ferdos.core.record.GameRecord;

/** Says in a sentence why a finished game ended as it did. */
final class Ending {
  private Ending() {}

  static String reason(GameRecord game) {
    if (game.position().isOver()) {
      return Briefing.of(game.position()).ending().orElseThrow();
    }
    if (game.isAgreedDraw()) {
      return "The players agreed to a draw.";
    }
    String loser = side(game.winner().orElseThrow().opposite());
    if (game.isResigned() || game.isLostOnTime()) {
      return loser + (game.isResigned() ? " resigned." : " ran out of time.");
    }
    String why = game.forfeitReason().orElseThrow();
    return loser + " forfeited" + (why.isEmpty() ? "." : " (" + why + ").");
  }
}
