package io.github.ferdos.app.cli;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a game starts, when that is not the variant's own board. */
class StartOptions {
  @Option(names = "--board", paramLabel = "DIAGRAM", description = "Starts from a diagram: x/x0/0.")
  @Nullable String diagram;

  @Option(names = "--to-move", paramLabel = "SIDE", description = "Who starts: white or black.")
  @Nullable Colour toMove;

  final Position start(Ruleset ruleset, @Nullable Size size) {
    Position start;
    if (diagram == null) {
      start = size == null ? ruleset.start() : ruleset.start(size);
    } else {
      start = size == null ? ruleset.start(diagram) : ruleset.start(Board.parse(diagram, size));
    }
    return toMove == null ? start : ruleset.start(start.board(), toMove);
  }
}
