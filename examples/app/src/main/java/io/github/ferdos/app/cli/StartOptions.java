package io.github.ferdos.app.cli;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a game starts, when that is not the variant's own board. */
class StartOptions {
  @Option(names = "--board", paramLabel = "DIAGRAM", description = "Starts from a diagram: x/x0/0.")
  @Nullable String diagram;

  @Option(names = "--to-move", paramLabel = "SIDE", description = "Who starts: white or black.")
  @Nullable Colour toMove;

  final Position start(BaseCommand command) {
    Ruleset ruleset = command.ruleset();
    Position start;
    if (diagram == null) {
      start = command.usualStart();
    } else if (command.size == null) {
      start = ruleset.start(diagram);
    } else {
      start = ruleset.start(Board.parse(diagram, command.size));
    }
    return toMove == null ? start : ruleset.start(start.board(), toMove);
  }
}
