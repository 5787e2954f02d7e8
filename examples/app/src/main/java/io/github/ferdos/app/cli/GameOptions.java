package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.app.io.InputFiles;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.RecordException;
import io.github.ferdos.core.record.RecordReader;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** One position, or the games of a record. */
final class GameOptions extends PositionOptions {

  @Option(
      names = "--input",
      paramLabel = "FILE",
      description = "SGF, a list of moves or a diagram.")
  @Nullable Path input;

  @Option(names = "--game", paramLabel = "N", description = "One game of the file, counted from 1.")
  @Nullable Integer number;

  /**
   * Returns the games as a source of streams, since a long collection may not fit in memory. They
   * have all been read once, so that a fault is found before anything is printed or saved.
   */
  Supplier<Stream<GameRecord>> games(BaseCommand command) {
    if (input == null) {
      checkArgument(number == null, "\"--game\" needs --input");
      GameRecord game = GameRecord.of(position(command));
      return () -> Stream.of(game);
    }
    checkUnused("--input");
    checkArgument(number == null || number >= 1, "--game \"%s\" is not 1 or more", number);
    RecordReader reader = reader(command);
    byte[] content = InputFiles.read(input);
    long skipped = number == null ? 0 : number - 1;
    long limit = number == null ? Long.MAX_VALUE : number;
    try {
      long count = reader.readAll(content).limit(limit).count();
      checkArgument(count > skipped, "--game \"%s\": \"%s\" ends at game %s", number, input, count);
    } catch (RecordException e) {
      throw new IllegalArgumentException("\"" + input + "\": " + e.getMessage(), e);
    }
    return () -> reader.readAll(content).limit(limit).skip(skipped);
  }
}
