package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterators;
import com.google.common.io.ByteSource;
import io.github.ferdos.app.io.GameFiles;
import io.github.ferdos.app.io.UserFiles;
import io.github.ferdos.app.view.GameText;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.RecordException;
import io.github.ferdos.core.record.RecordReader;
import java.nio.file.Path;
import java.util.Iterator;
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
   * have all been read once, so that a fault is found before anything is printed or saved. Each
   * stream must be closed.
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
    ByteSource content = UserFiles.open(input);
    Path file = input;
    Supplier<Stream<GameRecord>> games = () -> chosen(GameFiles.read(file, content, reader));
    try (Stream<GameRecord> all = games.get()) {
      all.flatMap(game -> GameText.otherRules(game).stream())
          .distinct()
          .forEach(note -> command.console().printError("\"" + input + "\": " + note));
    } catch (RecordException e) {
      boolean another = number == null && String.valueOf(e.getMessage()).startsWith("game ");
      throw new IllegalArgumentException(
          "\"%s\": %s%s"
              .formatted(input, e.getMessage(), another ? "; --game N opens another" : ""),
          e);
    }
    return games;
  }

  private Stream<GameRecord> chosen(Stream<Supplier<GameRecord>> all) {
    if (number == null) {
      return all.map(Supplier::get);
    }
    try (all) {
      Iterator<Supplier<GameRecord>> games = all.iterator();
      int skipped = Iterators.advance(games, number - 1);
      checkArgument(
          games.hasNext(), "--game \"%s\": \"%s\" ends at game %s", number, input, skipped);
      return Stream.of(games.next().get());
    }
  }
}
