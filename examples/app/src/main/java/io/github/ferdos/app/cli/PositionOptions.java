package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.core.Position;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Parameters;

/** One position: a start, and the trailing moves. */
class PositionOptions extends StartOptions {
  @Parameters(
      paramLabel = "MOVE",
      description = "The moves so far, such as c3 b2, or misere 7x7 c3 b2.")
  List<String> moves = new ArrayList<>();

  final Position position(BaseCommand command) {
    String words = String.join(" ", moves).strip();
    boolean opensWithVariant =
        diagram == null && toMove == null && reader(command).startsWithVariant(words);
    return opensWithVariant ? reader(command).read(words).position() : start(command).play(words);
  }

  /** Refuses a position given here beside another source of positions. */
  final void checkUnused(String otherOption) {
    checkArgument(
        moves.isEmpty() && diagram == null && toMove == null,
        "\"%s\" cannot be combined with moves, --board or --to-move",
        otherOption);
  }
}
