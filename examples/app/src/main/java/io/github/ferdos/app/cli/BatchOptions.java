package io.github.ferdos.app.cli;

import io.github.ferdos.app.io.PositionsFile;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** One position, or a file of them. */
final class BatchOptions extends PositionOptions {
  @Option(
      names = "--positions",
      paramLabel = "FILE",
      description = "Many positions: a CSV or tab-separated table of size, moves and any variant.")
  @Nullable Path file;

  /** Returns the positions, all of which have passed the check. */
  Iterable<Position> positions(BaseCommand command, Consumer<Position> check) {
    if (file == null) {
      Position position = position(command);
      check.accept(position);
      return List.of(position);
    }
    checkUnused("--positions");
    Ruleset usual = command.ruleset();
    return PositionsFile.read(
        file,
        named -> named.isEmpty() || command.namesVariant() ? usual : command.ruleset(named),
        check);
  }
}
