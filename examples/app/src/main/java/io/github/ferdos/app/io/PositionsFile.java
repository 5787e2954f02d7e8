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
 * A table with a position in each row. A header says which columns hold the size, the moves and
 * perhaps the variant; without one the first two hold the size and the moves. Other columns, and a
 * title above the header, are ignored.
 */
public final class PositionsFile {
  private static final Pattern SIZE = Pattern.compile("(?i)\\d{1,2}(?: ?[x×] ?\\d{1,2})?");
  private static final Pattern SIZE_HEADING = Pattern.compile("(?i)(?:board.?)?sizes?(?: ?\\(.*)?");
  private static final Pattern MOVES_HEADING = Pattern.compile("(?i)moves(?: ?\\(.*)?");
  private static final Pattern VARIANT_HEADING = Pattern.compile("(?i)variants?");
  private static final Pattern OPTION = Pattern.compile("\\w+ ?=.+");
  private static final Pattern COMMENT = Pattern.compile("(?i)#|size");
  private static final Pattern MOVE = Pattern.compile("(?i)(?:\\d+\\.\\h*)?[a-y]\\d\\d?\\b");

  /** Where the columns are, with -1 for no variant, and how many the table is known to have. */
  private record Columns(int size, int moves, int variant, int count) {
    static final Columns FIRST_TWO = new Columns(0, 1, -1, 2);

    static Columns of(List<String> header) {
      int size = indexOf(SIZE_HEADING, header);
      int moves = indexOf(MOVES_HEADING, header);
      return new Columns(
          size,
          moves < 0 ? size + 1 : moves,
          indexOf(VARIANT_HEADING, header),
          Math.max(size + 2, header.size()));
    }
  }

  private record Entry(Ruleset ruleset, Size size, String moves) {
    Position position() {
      return ruleset.start(size).play(moves);
    }
  }

  private final List<Entry> entries = new ArrayList<>();
  private final Function<String, Ruleset> rules;

  /** Rows of one variant share its rules, and so whatever those have worked out. */
  private final Map<String, Ruleset> rulesets = new HashMap<>();

  private Columns columns = Columns.FIRST_TWO;

  /** Whether a header is still to come. */
  private boolean inTitle;

  private PositionsFile(Function<String, Ruleset> rules) {
    this.rules = rules;
  }

  /**
   * Checks every row before it returns, so that a mistake costs no search. Rows are kept as text,
   * and become positions again as they are reached.
   *
   * @param rules gives the rules for the variant that a row names, which is empty if it names none
   */
  public static Iterable<Position> read(
      Path file, Function<String, Ruleset> rules, Consumer<Position> check) {
    Table table = Table.read(file, cells -> isHeader(cells) || isEntry(cells));
    PositionsFile positions = new PositionsFile(rules);
    table.forEachRow(row -> positions.inTitle |= isHeader(row.cells()));
    table.forEachRow(
        row -> {
          try {
            positions.add(row, table.hasTabs(), entry -> check.accept(entry.position()));
          } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                file + ", line " + table.lineOf(row) + ": " + e.getMessage(), e);
          }
        });
    return Iterables.transform(positions.entries, Entry::position);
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

  private String variant(Table.Row row, boolean tabs) {
    if (columns.variant < 0) {
      return "";
    }
    // Commas also separate a variant's options, so one without quotes would be another game.
    String variant = row.cell(columns.variant);
    String next = row.cell(columns.variant + 1);
    checkArgument(
        tabs || !variant.contains(":") || !OPTION.matcher(next).matches(),
        "\"%s\" may be an option or another column; put the variant in quotes",
        next);
    return variant;
  }

  private Ruleset ruleset(String variant) {
    try {
      return rulesets.computeIfAbsent(variant, rules);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          e.getMessage() + "; or give --variant, and this column is ignored", e);
    }
  }

  private Entry entry(Table.Row row, boolean tabs) {
    // Commas and semicolons also separate moves, so a list without quotes would lose its end.
    String next = row.cell(columns.moves + 1);
    checkArgument(
        tabs || row.cells().size() <= columns.count || !MOVE.matcher(next).lookingAt(),
        "\"%s\" may be a further move or another column; put the moves in quotes, or name every"
            + " column in a header",
        next);
    Ruleset ruleset = ruleset(variant(row, tabs));
    try {
      return new Entry(ruleset, Size.parse(row.cell(columns.size)), row.cell(columns.moves));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          e.getMessage() + "; a table has the columns size and moves", e);
    }
  }
}
