package io.github.ferdos.app.io;

import static io.github.ferdos.app.text.Spaces.SPACE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** A table of positions: a size, a tab and the moves. Further columns and a header are ignored. */
public final class PositionsFile {

  /** Spaces, a byte-order mark, and the quotes that a spreadsheet adds. */
  private static final CharMatcher WRAPPING = SPACE.or(CharMatcher.is('"'));

  private static final Splitter COLUMNS = Splitter.on('\t').limit(3).trimResults(WRAPPING);

  private PositionsFile() {}

  /**
   * Checks every row before it returns, so that a mistake costs no search. Rows are kept as text,
   * and become positions again as they are reached.
   */
  public static Iterable<Position> read(Path file, Ruleset ruleset, Consumer<Position> check) {
    String text = new String(InputFiles.read(file), UTF_8);
    if (text.indexOf('\0') >= 0) {
      throw new IllegalArgumentException("\"" + file + "\" is not UTF-8 text; save it as UTF-8");
    }
    if (WRAPPING.matchesAllOf(text)) {
      throw new IllegalArgumentException("\"" + file + "\" is empty");
    }
    List<String> rows = new ArrayList<>();
    int number = 0;
    for (String line : (Iterable<String>) text.lines()::iterator) {
      number++;
      String content = WRAPPING.trimFrom(line).toLowerCase(Locale.ROOT);
      if (content.isEmpty() || content.startsWith("#") || content.startsWith("size")) {
        continue;
      }
      try {
        check.accept(position(line, ruleset));
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(file + ", line " + number + ": " + e.getMessage(), e);
      }
      rows.add(line);
    }
    return Iterables.transform(rows, row -> position(row, ruleset));
  }

  private static Position position(String row, Ruleset ruleset) {
    List<String> columns = COLUMNS.splitToList(row);
    Size size;
    try {
      size = Size.parse(columns.get(0));
    } catch (IllegalArgumentException e) {
      throw columns.size() > 1
          ? e
          : new IllegalArgumentException(e.getMessage() + ", then a tab and the moves", e);
    }
    return ruleset.start(size).play(columns.size() > 1 ? columns.get(1) : "");
  }
}
