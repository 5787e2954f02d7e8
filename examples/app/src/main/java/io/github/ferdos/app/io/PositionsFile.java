package io.github.ferdos.app.io;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Plugin;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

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

  /** Rows of cells, among which are letters or dots, since 0/0 alone may well be a score. */
  private static final Pattern DIAGRAM =
      Pattern.compile("(?is)(?=.*[xo.])[xo0.# ]*+[/\\r\\n][xo0.# /\\r\\n]++");

  private static final Pattern TO_MOVE =
      Pattern.compile("(?i).*to.?(?:move|play)\\b.*|(?:whose.?)?turn\\??|side|mover|next.?player");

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
  private final Variants known;

  /** Rows of one variant share its rules, and so whatever those have worked out. */
  private final Map<String, Ruleset> rulesets = new HashMap<>();

  private PositionsFile(Table table, Function<String, Ruleset> rules, Variants known) {
    this.table = table;
    this.header = Header.find(table);
    this.rules = rules;
    this.known = known;
  }

  /**
   * Checks every row before it returns, so that a mistake costs no search. Rows are kept as text,
   * and become positions again as they are reached.
   *
   * @param rules gives the rules for the variant that a row names, which is empty if it names none
   * @param known the variants that no unread cell may name against its row; none if the user has
   *     chosen the rules for every row
   */
  public static Iterable<Entry> read(
      Path file, Function<String, Ruleset> rules, Variants known, Consumer<Position> check) {
    Table table = Table.read(file, List.of(Header::isOne, cells -> isSize(cells.get(0))));
    PositionsFile positions = new PositionsFile(table, rules, known);
    List<Written> rows = new ArrayList<>();
    table.forEachRow(
        row -> {
          if (!positions.isSkipped(row)) {
            Written written = positions.read(row);
            Position position = written.entry().position();
            positions.checkAgreement(row, position);
            check.accept(position);
            rows.add(written);
          }
        });
    checkArgument(!rows.isEmpty(), "\"%s\" holds no positions", file);
    return Iterables.transform(rows, Written::entry);
  }

  /** Returns whether a row is a title, the header or a comment. */
  private boolean isSkipped(Table.Row row) {
    List<String> cells = row.cells();
    if (row.line() < header.headings.line()) {
      checkArgument(
          cells.stream().noneMatch(PositionsFile::isSize)
              || cells.stream().noneMatch(MOVES.asMatchPredicate()),
          "a position stands above the header, which is on line %s",
          header.headings.line());
      return true;
    }
    // Tables that were joined end to end repeat their header.
    return (header.headings.line() > 0 && cells.equals(header.headings.cells()))
        || (row.cell(0).startsWith("#")
            && !COLUMNS.matcher(row.cell(header.moves)).matches()
            && cells.stream().noneMatch(PositionsFile::isData));
  }

  private static boolean isData(String cell) {
    return isSize(cell) || MOVES.matcher(cell).matches() || ERROR_VALUE.matcher(cell).matches();
  }

  private static boolean isSize(String cell) {
    return SIZE.matcher(cell).matches();
  }

  private Written read(Table.Row row) {
    Size size = size(row.cell(header.size));
    header.checkUnreadCells(row, table.hasTabs());
    Ruleset ruleset = rulesets.computeIfAbsent(row.cell(header.variant), rules);
    return new Written(row.line(), ruleset, size, row.cell(header.moves));
  }

  /** Refuses a row with an unread cell that shows it to mean another position. */
  private void checkAgreement(Table.Row row, Position position) {
    for (int column : header.unreadColumns(row)) {
      String cell = row.cell(column);
      String heading = header.headings.cell(column);
      checkArgument(
          !row.cell(header.variant).isEmpty() || !namesOtherRules(cell, position.ruleset()),
          "the column \"%s\" names the rules %s, but the row would be read as %s; give its rules in a"
              + " column headed \"variant\", or give --variant",
          heading,
          cell,
          position.ruleset());
      checkArgument(
          !DIAGRAM.matcher(cell).matches() || shows(cell, position),
          "the column \"%s\" has a diagram that the row's moves do not lead to; a table gives a"
              + " position only by its moves",
          heading);
      checkArgument(
          !TO_MOVE.matcher(heading).matches()
              || position.isOver()
              || !cell.matches(
                  position.toMove() == Colour.WHITE ? "(?i)b|black|x" : "(?i)w|white|o"),
          "the column \"%s\" says %s, but after the row's moves %s is to move",
          heading,
          cell,
          position.toMove());
    }
  }

  /** An id with no options agrees with any rules of that variant. */
  private boolean namesOtherRules(String cell, Ruleset ruleset) {
    String id = Plugin.key(cell.split(":", 2)[0].strip());
    if (known.all().stream().noneMatch(variant -> Plugin.key(variant.id()).equals(id))) {
      return false;
    }
    try {
      return cell.contains(":")
          ? !known.get(cell).equals(ruleset)
          : !Plugin.key(ruleset.variant().id()).equals(id);
    } catch (IllegalArgumentException badOptions) {
      return cell.contains("="); // Otherwise it is a note, such as "normal: White wins".
    }
  }

  private static boolean shows(String diagram, Position position) {
    try {
      Board board = position.board();
      return position.ruleset().start(diagram, board.size()).board().equals(board);
    } catch (IllegalArgumentException doesNotFit) {
      return false;
    }
  }

  private static Size size(String cell) {
    try {
      return Size.parse(cell);
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          e.getMessage() + "; a table has the columns size and moves", e);
    }
  }

  /** The headings, and the columns that are read. Each is -1 if there is no such column. */
  private record Header(Table.Row headings, int size, int moves, int variant) {
    private static final Pattern SIZE = Pattern.compile("(?i)(?:board.?)?sizes?(?: ?\\(.*)?");
    private static final Pattern MOVES = Pattern.compile("(?i)moves(?: ?\\(.*)?");
    private static final Pattern VARIANT = Pattern.compile("(?i)variants?(?: ?\\(.*)?");

    /** Stands for {@link #VARIANT} in a table that has no such heading. */
    private static final Pattern RULES = Pattern.compile("(?i)(?:rules|rule.?sets?)(?: ?\\(.*)?");

    /** A heading that leaves open whether its cells go on with the moves. */
    private static final Pattern VAGUE =
        Pattern.compile("(?i)|(?:moves?|column|unnamed)[ _.:]*\\d+|more moves");

    private static final Pattern ROW_NUMBER = Pattern.compile("\\d+");
    private static final Pattern OPTION = Pattern.compile("\\w+ ?=.+");

    /** Returns a table's header. One that has none is read as if a line 0 said size and moves. */
    static Header find(Table table) {
      Optional<Table.Row> found =
          table.firstRow(Header::isOne).or(() -> table.firstRow(Header::namesSize));
      Table.Row row = found.orElse(new Table.Row(List.of("size", "moves"), 0));
      List<String> cells = row.cells();
      int variant = indexOf(indexOf(VARIANT, cells) >= 0 ? VARIANT : RULES, cells);
      Header header = new Header(row, indexOf(SIZE, cells), indexOf(MOVES, cells), variant);
      table.at(row, header::check);
      return header;
    }

    static boolean isOne(List<String> cells) {
      return namesSize(cells) && indexOf(MOVES, cells) >= 0;
    }

    private static boolean namesSize(List<String> cells) {
      return indexOf(SIZE, cells) >= 0 && !cells.get(0).startsWith("# ");
    }

    private static int indexOf(Pattern heading, List<String> cells) {
      return Iterables.indexOf(cells, cell -> heading.matcher(cell).matches());
    }

    private void check() {
      checkArgument(
          moves >= 0 || headings.cells().size() == 1,
          "no column is headed \"moves\"; put each row's moves in one cell under that heading");
      for (Pattern heading : List.of(SIZE, MOVES, VARIANT)) {
        List<String> alike =
            headings.cells().stream().filter(heading.asMatchPredicate()).limit(2).toList();
        checkArgument(alike.size() < 2, "the headings %s name the same thing; rename one", alike);
      }
    }

    /** Returns the columns in which a row has cells other than its size, moves and variant. */
    int[] unreadColumns(Table.Row row) {
      return IntStream.range(0, row.cells().size())
          .filter(column -> column != size && column != moves && column != variant)
          .toArray();
    }

    /** Refuses a row with a cell that is not read, and yet may be part of its position. */
    void checkUnreadCells(Table.Row row, boolean tabs) {
      // Commas also separate a variant's options, so one without quotes would be another game.
      String next = row.cell(variant + 1);
      checkArgument(
          tabs || !row.cell(variant).contains(":") || !OPTION.matcher(next).matches(),
          "\"%s\" may be an option or another column; put the variant in quotes",
          next);
      for (int column = 0; column < row.cells().size(); column++) {
        String cell = row.cell(column);
        checkArgument(
            cell.isEmpty()
                || !VAGUE.matcher(headings.cell(column)).matches()
                // R and pandas number the rows under an empty heading.
                || (column == 0 && ROW_NUMBER.matcher(cell).matches()),
            "\"%s\" may be a further move or another column; put the moves in one cell%s, or say in a"
                + " header what column %s holds",
            Ascii.truncate(cell, 60, "..."),
            tabs ? "" : ", in quotes",
            column + 1);
      }
    }
  }
}
