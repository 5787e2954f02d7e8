package io.github.ferdos.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.collect.Iterators;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.RecordReader;
import java.util.Iterator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a pasted text or a file holds: its first game, that game's players if it names them, and how
 * many games there are. The names are JSON keys.
 */
record Upload(String game, @Nullable String white, @Nullable String black, int games) {
  /** What no diagram has: SGF's opening, a cell's name, a word before a size, or UTF-16's zeros. */
  private static final Pattern RECORD =
      Pattern.compile("(?i)\\(\\s*+;|[a-z][1-9]|[a-z&&[^xo]]\\h++[1-9]|\\x00");

  /** Reads a request's body. Its query says what to assume where the body does not. */
  static Upload read(Request request, Variants variants) {
    Ruleset ruleset = variants.get(request.optional("variant").orElse("normal"));
    Size size = request.optional("size").map(Size::parse).orElse(ruleset.variant().defaultSize());
    String text = new String(request.body(), UTF_8);
    if (RECORD.matcher(text).find()) {
      RecordReader reader =
          RecordReader.of(variants).withDefaultRuleset(ruleset).withDefaultSize(size);
      return of(reader.readAll(request.body()).iterator());
    }
    Board board = board(text, size);
    Position start =
        request
            .optional("toMove")
            .map(side -> ruleset.start(board, Colour.parse(side)))
            .orElseGet(() -> ruleset.start(board));
    return new Upload(start.toString(), null, null, 1);
  }

  private static Upload of(Iterator<GameRecord> games) {
    GameRecord first = games.next();
    return new Upload(
        first.position().toString(),
        Strings.emptyToNull(first.player(Colour.WHITE)),
        Strings.emptyToNull(first.player(Colour.BLACK)),
        1 + Iterators.size(games));
  }

  /** A diagram with row numbers is a whole board. Any other goes on one that grows if it must. */
  private static Board board(String diagram, Size least) {
    Board own = Board.parse(diagram);
    if (CharMatcher.inRange('1', '9').matchesAnyOf(diagram)) {
      return own;
    }
    return Board.parse(
        diagram,
        Size.of(
            Math.max(least.columns(), own.size().columns()),
            Math.max(least.rows(), own.size().rows())));
  }
}
