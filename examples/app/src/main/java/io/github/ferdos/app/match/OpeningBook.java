package io.github.ferdos.app.match;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.ferdos.app.io.Console.SPACE;
import static io.github.ferdos.app.io.PositionsFile.ERROR_VALUE;

import com.google.common.base.CharMatcher;
import com.google.common.io.ByteSource;
import io.github.ferdos.app.io.GameFiles;
import io.github.ferdos.app.io.PositionsFile;
import io.github.ferdos.app.io.UserFiles;
import io.github.ferdos.app.view.GameText;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.RecordReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The positions of {@code --openings}.
 *
 * @param digest what a match file stores in their place; it is the same however they were written
 */
public record OpeningBook(List<Position> positions, String digest) {
  public static final OpeningBook NONE = new OpeningBook(List.of(), MatchSettings.NONE);

  /** Each is held in memory with all its moves. */
  private static final int MAX_OPENINGS = 100_000;

  /** Spaces, and the quotes and empty cells that a spreadsheet adds. */
  private static final CharMatcher EDGE = SPACE.or(CharMatcher.anyOf("\",;"));

  /** A spreadsheet's failed formula, such as #N/A, is none. */
  private static final Pattern COMMENT = Pattern.compile("(?s)(?!" + ERROR_VALUE + "$)#.*");

  /** A row that starts with a size, or a header that names one. */
  private static final Pattern TABLE_ROW =
      Pattern.compile(
          "(?i)^\\d+(?: ?[x×] ?\\d+)?\"? *[\\t,;]|(?:^|[\\t,;\" ])sizes?\"? *(?:$|[\\t,;])");

  /**
   * Reads an SGF collection, a table as for {@code --positions}, or one opening a line: a position
   * on one line, or moves from the start.
   *
   * @param chosen whether the user named the start's variant; if not, SGF's GM may name another
   * @param warn hears of rules that another program named
   * @throws IllegalArgumentException with the place, if the file is anything else
   */
  public static OpeningBook read(
      Path file, Position start, Variants variants, boolean chosen, Consumer<String> warn) {
    ByteSource content = UserFiles.open(file);
    boolean sgf = GameFiles.isSgf(file, content);
    String text = sgf ? "" : UserFiles.text(UserFiles.read(file, content));
    RecordReader sized = RecordReader.of(variants).withDefaultSize(start.board().size());
    RecordReader reader =
        chosen
            ? sized.withDefaultRuleset(start.ruleset())
            : sized.withUsualRuleset(start.ruleset());
    List<Position> positions = new ArrayList<>();
    Consumer<Position> add =
        position -> {
          checkArgument(
              positions.size() < MAX_OPENINGS, "a book holds at most %s openings", MAX_OPENINGS);
          checkArgument(
              game(position).equals(game(start)),
              "the opening is of %s, but the match plays %s",
              game(position),
              game(start));
          checkArgument(!position.isOver(), "the opening is a finished game");
          positions.add(position);
        };
    if (sgf) {
      Set<String> warnings = new LinkedHashSet<>();
      Consumer<GameRecord> addGame =
          game -> {
            add.accept(game.position());
            GameText.otherRules(game).ifPresent(warnings::add);
          };
      try (Stream<Supplier<GameRecord>> games = GameFiles.read(file, content, reader)) {
        UserFiles.at(file.toString(), () -> games.map(Supplier::get).forEach(addGame));
      }
      warnings.forEach(warning -> warn.accept("\"" + file + "\": " + warning));
    } else if (lines(text).anyMatch(TABLE_ROW.asPredicate())) {
      PositionsFile.read(
          file,
          named -> named.isEmpty() ? start.ruleset() : variants.get(named),
          chosen ? Variants.of() : variants,
          add);
    } else {
      checkArgument(text.indexOf('\0') < 0, "\"%s\" is not UTF-8 text; save it as UTF-8", file);
      Iterator<String> lines = lines(text).iterator();
      for (int number = 1; lines.hasNext(); number++) {
        String line = lines.next().replace('"', ' ');
        if (!line.isEmpty()) {
          boolean named = reader.startsWithVariant(line);
          UserFiles.at(
              file + ", line " + number,
              () -> add.accept(named ? reader.read(line).position() : start.play(line)));
        }
      }
    }
    checkArgument(!positions.isEmpty(), "\"%s\" holds no opening", file);
    return new OpeningBook(
        List.copyOf(positions), MatchSettings.digest(positions.stream().map(Position::toString)));
  }

  private static String game(Position position) {
    return position.ruleset() + " " + position.board().size();
  }

  /** Returns the lines trimmed, with an empty one for each comment. */
  private static Stream<String> lines(String text) {
    return text.lines()
        .map(EDGE::trimFrom)
        .map(line -> COMMENT.matcher(line).matches() ? "" : line);
  }
}
