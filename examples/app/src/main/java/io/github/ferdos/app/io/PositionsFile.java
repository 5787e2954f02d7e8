package io.github.ferdos.app.io;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.Iterables;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * A table with a position in each row. Its {@link Header} is the first row that names a size and
 * moves, and what stands above that is a title. Every row below it is a position or a comment, or
 * the table is refused.
 */
public final class PositionsFile {
  private static final Pattern SIZE = Pattern.compile("(?i)\\d{1,2}(?: ?[x×] ?\\d{1,2})?");
  private static final Pattern MOVES =
      Pattern.compile("(?i)(?:(?:\\d++[.)]|[.\\s,;])*+[a-y]\\d\\d?(?:=[a-z]++)?)++[\\s,;]*");

  /** Moves under gravity. Outside the moves column these are as likely a year or an initial. */
  private static final Pattern COLUMNS = Pattern.compile("(?i)(?:(?:[1-9]|[a-y]\\b)[\\s,;]*+)++");

  /** What a spreadsheet shows for a formula that failed, such as #N/A, #REF! or #NAME?. */
  public static final Pattern ERROR_VALUE =
      Pattern.compile("#(?:N/?[AVD]|\\p{Lu}[\\p{Lu}/0]+[!?])");

  /** A position, and the line of the file on which its row starts. */
  public record Entry(long line, Position position) {}

  private record Written(long line, Ruleset ruleset, Size size, String moves) {
    Entry entry() {
      return new Entry(line, ruleset.start(size).play(moves));
    }
  }

  private final Table table;
  private final Header header;
  private final Function<String, Ruleset> rules;

  /** Rows of one variant share its rules, and so whatever those have worked out. */
  private final Map<String, Ruleset> rulesets = new HashMap<>();

  private PositionsFile(Table table, Function<String, Ruleset> rules) {
    this.table = table;
    this.header = Header.find(table);
    this.rules = rules;
  }

  /**
   * Checks every row before it returns, so that a mistake costs no search. Rows are kept as text,
   * and become positions again as they are reached.
   *
   * @param rules gives the rules for the variant that a row names, which is empty if it names none
   */
  public static Iterable<Entry> read(
      Path file, Function<String, Ruleset> rules, Consumer<Position> check) {
    Table table = Table.read(file, List.of(Header::isOne, cells -> isSize(cells.get(0))));
    PositionsFile positions = new PositionsFile(table, rules);
    List<Written> rows = new ArrayList<>();
    table.forEachRow(
        row -> {
          if (!positions.isSkipped(row)) {
            Written written = positions.read(row);
            check.accept(written.entry().position());
            rows.add(written);
          }
        });
    checkArgument(!rows.isEmpty(), "\"%s\" holds no positions", file);
    return Iterables.transform(rows, Written::entry);
  }

  /** Returns whether a row is a title, the header or a comment. */
  private boolean isSkipped(Table.Row row) {
    List<String> cells = row.cells();
    if (row.line() < header.line()) {
      checkArgument(
          cells.stream().noneMatch(PositionsFile::isSize)
              || cells.stream().noneMatch(MOVES.asMatchPredicate()),
          "a position stands above the header, which is on line %s",
          header.line());
      return true;
    }
    // Tables that were joined end to end repeat their header.
    return (header.line() > 0 && cells.equals(header.headings()))
        || (row.cell(0).startsWith("#")
            && !COLUMNS.matcher(header.moves(row)).matches()
            && cells.stream().noneMatch(PositionsFile::isData));
  }

  private static boolean isData(String cell) {
    return isSize(cell) || MOVES.matcher(cell).matches() || ERROR_VALUE.matcher(cell).matches();
  }

  private static boolean isSize(String cell) {
    return SIZE.matcher(cell).matches();
  }

  private Written read(Table.Row row) {
    Size size = size(header.size(row));
    header.checkUnreadCells(row, table.hasTabs());
    Ruleset ruleset = rulesets.computeIfAbsent(header.variant(row), rules);
    return new Written(row.line(), ruleset, size, header.moves(row));
  }

  private static Size size(String cell) {
    try {
      return Size.parse(cell);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          e.getMessage() + "; a table has the columns size and moves", e);
    }
  }
}
