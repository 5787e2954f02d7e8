package io.github.ferdos.app.io;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterables;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * A table with a position in each row. A header says which columns hold the size and the moves;
 * without one they are the first two. Other columns, and a title above the header, are ignored.
 */
public final class PositionsFile {
  private static final Pattern SIZE = Pattern.compile("(?i)\\d{1,2}(?: ?[x×] ?\\d{1,2})?");
  private static final Pattern SIZE_HEADING = Pattern.compile("(?i)(?:board.?)?sizes?(?: ?\\(.*)?");
  private static final Pattern MOVES_HEADING = Pattern.compile("(?i)moves\\b.*");
  private static final Pattern COMMENT = Pattern.compile("(?i)#|size");
  private static final Pattern MOVE = Pattern.compile("(?i)(?:\\d+\\.\\h*)?[a-y]\\d\\d?\\b");

  /** Where the two columns are, and how many the table is known to have. */
  private record Columns(int size, int moves, int count) {
    static final Columns FIRST_TWO = new Columns(0, 1, 2);

    static Columns of(List<String> header) {
      int size = indexOf(SIZE_HEADING, header);
      int moves = indexOf(MOVES_HEADING, header);
      return new Columns(size, moves < 0 ? size + 1 : moves, Math.max(size + 2, header.size()));
    }
  }

  private record Entry(Size size, String moves) {
    Position position(Ruleset ruleset) {
      return ruleset.start(size).play(moves);
    }
  }

  private final List<Entry> entries = new ArrayList<>();
  private Columns columns = Columns.FIRST_TWO;

  /** Whether a header is still to come. */
  private boolean inTitle;

  private PositionsFile() {}

  /**
   * Checks every row before it returns, so that a mistake costs no search. Rows are kept as text,
   * and become positions again as they are reached.
   */
  public static Iterable<Position> read(Path file, Ruleset ruleset, Consumer<Position> check) {
    Table table = Table.read(file, cells -> isHeader(cells) || isEntry(cells));
    PositionsFile positions = new PositionsFile();
    table.forEachRow(row -> positions.inTitle |= isHeader(row.cells()));
    table.forEachRow(
        row -> {
          try {
            positions.add(row, table.hasTabs(), entry -> check.accept(entry.position(ruleset)));
          } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                file + ", line " + table.lineOf(row) + ": " + e.getMessage(), e);
          }
        });
    return Iterables.transform(positions.entries, entry -> entry.position(ruleset));
  }

  private void add(Table.Row row, boolean tabs, Consumer<Entry> check) {
    if (isHeader(row.cells())) {
      columns = Columns.of(row.cells());
      inTitle = false;
    } else if (!COMMENT.matcher(row.cell(0)).lookingAt() && (!inTitle || isEntry(row.cells()))) {
      Entry entry = entry(row, tabs);
      check.accept(entry);
      entries.add(entry);
    }
  }

  private static boolean isHeader(List<String> cells) {
    int size = indexOf(SIZE_HEADING, cells);
    return size >= 0
        && cells.stream().noneMatch(SIZE.asMatchPredicate())
        && (indexOf(MOVES_HEADING, cells) >= 0
            || cells.subList(0, size).stream().allMatch(String::isEmpty));
  }

  private static boolean isEntry(List<String> cells) {
    return cells.size() > 1 && SIZE.matcher(cells.get(0)).matches() && !cells.get(1).isEmpty();
  }

  private static int indexOf(Pattern heading, List<String> cells) {
    return Iterables.indexOf(cells, cell -> heading.matcher(cell).matches());
  }

  private Entry entry(Table.Row row, boolean tabs) {
    // Commas and semicolons also separate moves, so a list without quotes would lose its end.
    String next = row.cell(columns.moves + 1);
    checkArgument(
        tabs || row.cells().size() <= columns.count || !MOVE.matcher(next).lookingAt(),
        "\"%s\" may be a further move or another column; put the moves in quotes, or name every"
            + " column in a header",
        next);
    try {
      return new Entry(Size.parse(row.cell(columns.size)), row.cell(columns.moves));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          e.getMessage() + "; a table has the columns size and moves", e);
    }
  }
}
