package io.github.ferdos.app.cli;

import io.github.ferdos.app.io.PositionsFile;
import io.github.ferdos.app.io.PositionsFile.Entry;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Variants;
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
  Iterable<Entry> positions(BaseCommand command, Consumer<Position> check) {
    if (file == null) {
      Position position = position(command);
      check.accept(position);
      return List.of(new Entry(0, position));
    }
    checkUnused("--positions");
    Ruleset usual = command.ruleset();
    return PositionsFile.read(
        file,
        named -> named.isEmpty() || command.namesVariant() ? usual : ruleset(command, named),
        command.namesVariant() ? Variants.of() : command.plugins().variants(),
        check);
  }

  private static Ruleset ruleset(BaseCommand command, String named) {
    try {
      return command.ruleset(named);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          e.getMessage() + "; or give --variant, and this column is ignored", e);
    }
  }

  /** Begins an answer in JSON, with the line of its {@code row} if it is for a table's. */
  Json row(Entry entry) {
    return file == null ? new Json() : Json.of("row", entry.line());
  }
}
