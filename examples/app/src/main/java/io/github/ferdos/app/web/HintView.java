package io.github.ferdos.app.web;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.ferdos.app.text.GameText.names;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Hint;
import io.github.ferdos.app.text.ValueView;
import io.github.ferdos.core.Position;
import java.util.List;

/** A good move, why, and the winner with perfect play. The names are JSON keys. */
record HintView(String move, String reason, String text, List<String> cells, String winner) {
  static HintView of(Position game, Budget budget) {
    checkArgument(!game.isOver(), "the game is over, so there is no hint");
    Hint hint = Hint.of(game, budget);
    return new HintView(
        hint.move().toString(),
        hint.reason().toString(),
        hint.toString(),
        names(hint.cells()),
        ValueView.of(hint.value()).winner());
  }
}
