package io.github.ferdos.app.io;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What the columns of a {@link PositionsFile} hold. */
final class Header {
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

  private final Table.Row headings;

  // Each is -1 if there is no such column.
  private final int size;
  private final int moves;
  private final int variant;

  private Header(Table.Row headings) {
    this.headings = headings;
    this.size = indexOf(SIZE, headings.cells());
    this.moves = indexOf(MOVES, headings.cells());
    int named = indexOf(VARIANT, headings.cells());
    this.variant = named >= 0 ? named : indexOf(RULES, headings.cells());
  }

  /** Returns a table's header. One that has none is read as if a line 0 said size and moves. */
  static Header find(Table table) {
    Optional<Table.Row> found =
        table.firstRow(Header::isOne).or(() -> table.firstRow(Header::namesSize));
    Header header = new Header(found.orElse(new Table.Row(List.of("size", "moves"), 0)));
    table.at(header.headings, header::check);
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
        moves >= 0 || headings().size() == 1,
        "no column is headed \"moves\"; put each row's moves in one cell under that heading");
    for (Pattern heading : List.of(SIZE, MOVES, VARIANT)) {
      List<String> alike = headings().stream().filter(heading.asMatchPredicate()).limit(2).toList();
      checkArgument(alike.size() < 2, "the headings %s name the same thing; rename one", alike);
    }
  }

  long line() {
    return headings.line();
  }

  List<String> headings() {
    return headings.cells();
  }

  String size(Table.Row row) {
    return row.cell(size);
  }

  String moves(Table.Row row) {
    return row.cell(moves);
  }

  String variant(Table.Row row) {
    return row.cell(variant);
  }

  String heading(int column) {
    return headings.cell(column);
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
        tabs || !variant(row).contains(":") || !OPTION.matcher(next).matches(),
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
