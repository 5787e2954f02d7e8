package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterators;
import com.google.common.io.ByteSource;
import io.github.ferdos.app.io.GameFiles;
import io.github.ferdos.app.io.PositionsFile;
import io.github.ferdos.app.io.PositionsFile.Entry;
import io.github.ferdos.app.io.UserFiles;
import io.github.ferdos.app.view.GameText;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.RecordException;
import io.github.ferdos.core.record.RecordReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The options that give a command its positions. These two say where a game starts, when that is
 * not the variant's own board, and each nested class adds to them.
 */
class Source {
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
    return toMove == null ? start : start.ruleset().start(start.board(), toMove);
  }

  /** Returns a reader that takes from the command line what a record leaves open. */
  final RecordReader reader(BaseCommand command) {
    RecordReader reader = RecordReader.of(command.plugins().variants());
    if (command.namesVariant()) {
      reader = reader.withDefaultRuleset(command.ruleset());
    }
    return command.size == null ? reader : reader.withDefaultSize(command.size);
  }

  /** One position: a start, and the trailing moves. */
  static class Moves extends Source {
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

  /** One position, or a file of them. */
  static final class Batch extends Moves {
    @Option(
        names = "--positions",
        paramLabel = "FILE",
        description =
            "Many positions: a CSV or tab-separated table of size, moves and any variant.")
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

  /** One position, or the games of a record. */
  static final class Games extends Moves {
    @Option(
        names = "--input",
        paramLabel = "FILE",
        description = "SGF, a list of moves or a diagram.")
    @Nullable Path input;

    @Option(
        names = "--game",
        paramLabel = "N",
        description = "One game of the file, counted from 1.")
    @Nullable Integer number;

    /**
     * Returns the games as a source of streams, since a long collection may not fit in memory. They
     * have all been read once, so that a fault is found before anything is printed or saved. Each
     * stream must be closed.
     */
    Supplier<Stream<GameRecord>> games(BaseCommand command) {
      if (input == null) {
        checkArgument(number == null, "\"--game\" needs --input");
        for (String word : moves) {
          checkArgument(
              !word.toLowerCase(Locale.ROOT).endsWith(".sgf"),
              "\"%s\" is not a move; to open a file, use --input",
              word);
        }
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
}
