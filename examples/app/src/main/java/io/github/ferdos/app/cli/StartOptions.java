package io.github.ferdos.app.cli;

import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.record.RecordReader;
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
    } else if (diagram.contains("Game:")) {
      // All that show prints names its own rules, which the board alone would lose.
      start = reader(command).read(diagram).position();
    } else if (command.size == null) {
      start = ruleset.start(diagram);
    } else {
      start = ruleset.start(diagram, command.size);
    }
    return toMove == null ? start : ruleset.start(start.board(), toMove);
  }

  /** Returns a reader that takes from the command line what a record leaves open. */
  final RecordReader reader(BaseCommand command) {
    RecordReader reader = RecordReader.of(command.plugins().variants());
    if (command.namesVariant()) {
      reader = reader.withDefaultRuleset(command.ruleset());
    }
    return command.size == null ? reader : reader.withDefaultSize(command.size);
  }
}
