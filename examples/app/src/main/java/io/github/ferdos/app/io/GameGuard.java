package io.github.ferdos.app.io;

import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import com.google.common.graph.Traverser;
import io.github.ferdos.app.io.OutputFile.Guard;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.Note;
import io.github.ferdos.core.record.RecordReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says what {@linkplain GameFiles saved games} may replace. A picture replaces a picture, and a
 * record replaces a lone game. A collection, a match file and the input give way only to games that
 * keep all they held.
 *
 * @param input the file that the games go on from
 * @param revision rewrites in a game whatever the command means to replace
 */
public record GameGuard(
    RecordReader reader,
    Supplier<Stream<GameRecord>> games,
    @Nullable Path input,
    UnaryOperator<GameRecord> revision)
    implements Guard {

  /** How the comment of every game in a match file begins. */
  public static final String MATCH_MARK = "match: ";

  private static final Pattern BARE_SGF = Pattern.compile("(?s)\\s*+\\(.*\\)\\s*");

  /** A guard for games that come from no file that they may replace, and are saved as they are. */
  public GameGuard(RecordReader reader, Supplier<Stream<GameRecord>> games) {
    this(reader, games, null, UnaryOperator.identity());
  }

  @Override
  public Optional<String> objection(Path file) throws IOException {
    return switch (FileNames.extension(file)) {
      case "png" -> Guard.sameKind("a PNG picture", "\\x89PNG").objection(file);
      case "gif" -> Guard.sameKind("a GIF picture", "GIF8").objection(file);
      case "svg" -> Guard.sameKind("an SVG picture", "[^(]*<svg").objection(file);
      case "txt" -> loss(file, games.get().map(game -> GameRecord.of(game.position())));
      default -> loss(file, games.get());
    };
  }

  private Optional<String> loss(Path file, Stream<GameRecord> saved) throws IOException {
    try {
      byte[] content = InputFiles.read(file);
      String text = InputFiles.text(content);
      boolean sgf = BARE_SGF.matcher(text).matches();
      if (!sgf && text.lines().anyMatch(line -> line.contains("[") || isComment(line))) {
        return Optional.of("it holds other text than games");
      }
      List<GameRecord> first = reader.readAll(content).limit(2).toList();
      // Several lines of moves read as one game, but may be a book of openings.
      boolean lone = first.size() == 1 && (sgf || text.strip().lines().count() == 1);
      if (lone
          && !first.get(0).comment().startsWith(MATCH_MARK)
          && (input == null || !OutputFile.isSame(file, input))) {
        return Optional.empty();
      }
      return firstLost(reader.readAll(content).iterator(), saved.iterator(), first.size() > 1);
    } catch (IllegalArgumentException e) {
      return Optional.of("it holds something other than sound games (" + e.getMessage() + ")");
    }
  }

  private static boolean isComment(String line) {
    return line.strip().startsWith("#");
  }

  private Optional<String> firstLost(
      Iterator<GameRecord> held, Iterator<GameRecord> saved, boolean several) {
    for (int number = 1; held.hasNext(); number++) {
      GameRecord old = held.next();
      // Others may play a lone game on.
      if (!Iterators.any(saved, game -> (!several || samePlayers(game, old)) && keeps(game, old))) {
        return Optional.of(
            several
                ? "it holds several games, and all or part of game %s would be lost"
                    .formatted(number)
                : "all or part of its game would be lost");
      }
    }
    return Optional.empty();
  }

  private static boolean samePlayers(GameRecord game, GameRecord old) {
    return Stream.of(Colour.values())
        .allMatch(side -> old.player(side).isEmpty() || old.player(side).equals(game.player(side)));
  }

  private boolean keeps(GameRecord game, GameRecord old) {
    return game.equals(old)
        || (goesOnFrom(game, old)
            && game.name().contains(old.name())
            && game.comment().contains(old.comment())
            && (keepsTree(game, old) || keepsTree(revision.apply(game), revision.apply(old))));
  }

  private static boolean goesOnFrom(GameRecord game, GameRecord old) {
    Position position = game.position();
    while (position.ply() > old.position().ply()) {
      position = position.undo();
    }
    return position.equals(old.position())
        && (!old.isOver() || (game.isOver() && game.winner().equals(old.winner())));
  }

  /** Returns whether every variation, note and property is still there. */
  private static boolean keepsTree(GameRecord game, GameRecord old) {
    return Streams.stream(
            Traverser.<Position>forGraph(old::continuations).breadthFirst(old.position().start()))
        .allMatch(
            at ->
                game.continuations(at).containsAll(old.continuations(at))
                    && game.properties(at).entrySet().containsAll(old.properties(at).entrySet())
                    && keepsNote(game.note(at), old.note(at)));
  }

  private static boolean keepsNote(Note note, Note old) {
    return note.comment().contains(old.comment())
        && (old.judgement().isEmpty() || old.judgement().equals(note.judgement()))
        && note.marks().entrySet().containsAll(old.marks().entrySet())
        && note.labels().entrySet().containsAll(old.labels().entrySet());
  }
}
