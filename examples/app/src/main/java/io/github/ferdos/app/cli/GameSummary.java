package io.github.ferdos.app.cli;

import io.github.ferdos.app.text.GameText;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game as {@code --json} prints it. */
record GameSummary(
    String variant, String size, List<String> moves, @Nullable String winner, String position) {

  static GameSummary of(GameRecord game) {
    Position position = game.position();
    return new GameSummary(
        position.ruleset().toString(),
        position.board().size().toString(),
        position.notations(),
        GameText.winner(game).orElse(null),
        position.toString());
  }
}
