package io.github.ferdos.core.notation;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import io.github.ferdos.core.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A board as text: its rows from the top, one of the {@link #SIGNS} a cell.
 *
 * @param labelled whether it came with coordinates, and so shows a whole board
 */
public record Diagram(List<String> rows, boolean labelled) {
  /** A row ends in a slash, a line break, or both. */
  public static final Splitter ROWS = Splitter.onPattern("/[ \\t]*\\R|\\R|/");

  /** An empty cell, a white stone, a black one and a blocked cell. */
  public static final String SIGNS = ".OX#";

  private static final int MAX_LENGTH = 20_000;
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxy";
  private static final CharMatcher SEPARATOR = CharMatcher.anyOf("\t,;");

  /** Spaces, and the brackets with which a display marks a cell. */
  private static final CharMatcher PADDING = Text.SPACE.or(CharMatcher.anyOf("()[]"));

  /**
   * Reads a diagram as it was typed, printed or copied from a spreadsheet.
   *
   * @param fault makes the exception for text that is no diagram, or could be two
   */
  public static Diagram read(String text, Function<String, RuntimeException> fault) {
    if (text.length() > MAX_LENGTH) {
      throw fault.apply("a diagram may be at most " + MAX_LENGTH + " characters long");
    }
    boolean table = isTable(text);
    List<String> rows = table ? tableRows(text) : typedRows(text);
    int letters = width(rows.stream().filter(Diagram::isLetters).toList());
    boolean labelled = rows.removeIf(Diagram::isLetters);
    if (labelled) {
      rows.removeIf(String::isEmpty);
      for (int i = 0; i < rows.size(); i++) {
        rows.set(i, withoutLabel(rows.get(i), rows.size() - i));
      }
    }
    while (!rows.isEmpty() && rows.get(rows.size() - 1).isEmpty()) {
      rows.remove(rows.size() - 1);
    }
    if (rows.isEmpty()) {
      throw fault.apply(Text.quote(text) + " is not a diagram: it has no cells");
    }
    if (!text.contains("/")) {
      removeDoubleSpacing(rows, fault);
    }
    checkSigns(rows, fault);
    if (!table
        && (labelled
            ? rows.stream().anyMatch(row -> row.length() < letters)
            : Spacing.isInDoubt(text))) {
      throw fault.apply(
          "spaces in the diagram may be empty cells; write a dot for each empty cell, and remove"
              + " any other space");
    }
    return new Diagram(
        rows.stream().map(row -> Ascii.toUpperCase(row).replace('0', 'O')).toList(), labelled);
  }

  private static void checkSigns(List<String> rows, Function<String, RuntimeException> fault) {
    for (int i = 0; i < rows.size(); i++) {
      int bad = CharMatcher.noneOf("xo0.#").indexIn(rows.get(i));
      if (bad >= 0) {
        throw fault.apply(
            "line %s of the diagram has %s; use X for black, O for white and . for empty"
                .formatted(i + 1, Text.quote(Character.toString(rows.get(i).codePointAt(bad)))));
      }
    }
  }

  private static List<String> typedRows(String text) {
    return new ArrayList<>(Lists.transform(ROWS.splitToList(Text.fold(text)), PADDING::removeFrom));
  }

  private static boolean isLetters(String row) {
    return row.length() >= 2 && LETTERS.startsWith(row);
  }

  /**
   * Returns whether the text is a spreadsheet's cells, some of them empty. Tabs are mere spacing
   * between whole rows, and in rows that dots already make equally long.
   */
  private static boolean isTable(String text) {
    if (SEPARATOR.matchesNoneOf(text)
        || !text.lines()
            .flatMap(line -> cells(line).stream())
            .allMatch(c -> c.matches(".?|\\d\\d"))) {
      return false;
    }
    List<String> rows = typedRows(text);
    rows.removeIf(row -> row.isEmpty() || isLetters(row));
    rows.replaceAll(row -> row.replaceAll("[1-9]\\d?", ""));
    return !text.contains(".") || !text.contains("\t") || !isEven(rows);
  }

  private static List<String> cells(String line) {
    return Lists.transform(
        Splitter.on(SEPARATOR).splitToList(line), cell -> PADDING.removeFrom(Text.fold(cell)));
  }

  private static List<String> tableRows(String text) {
    List<String> rows = new ArrayList<>();
    for (String line : text.lines().toList()) {
      List<String> cells = cells(line);
      String filled = String.join("", cells);
      if (isLetters(filled)) {
        rows.add(filled);
      } else if (cells.size() > 1 || !filled.isEmpty()) {
        rows.add(String.join("", Lists.transform(cells, cell -> cell.isEmpty() ? "." : cell)));
      }
    }
    return rows;
  }

  /** A blank line is an empty row, but one after every row is more likely a mail program's. */
  private static void removeDoubleSpacing(
      List<String> rows, Function<String, RuntimeException> fault) {
    List<String> filled = rows.stream().filter(row -> !row.isEmpty()).toList();
    if (filled.size() < 3
        || IntStream.range(1, rows.size())
            .anyMatch(i -> !rows.get(i - 1).isEmpty() && !rows.get(i).isEmpty())) {
      return;
    }
    if (!isEven(filled) || filled.stream().noneMatch(row -> row.contains("."))) {
      throw fault.apply(
          "the diagram has blank lines between all its rows; remove them, or write an empty row"
              + " as dots");
    }
    rows.removeIf(String::isEmpty);
  }

  private static boolean isEven(List<String> rows) {
    return rows.stream().map(String::length).distinct().count() <= 1;
  }

  private static String withoutLabel(String row, int number) {
    Matcher label = Pattern.compile("^" + number + "|(?<![1-9])" + number + "$").matcher(row);
    return label.replaceAll("");
  }

  private static int width(List<String> rows) {
    return rows.stream().mapToInt(String::length).max().orElse(0);
  }

  /** Returns the length of the longest row. */
  public int width() {
    return width(rows);
  }

  /** Returns the number of rows. */
  public int height() {
    return rows.size();
  }

  /** Returns the form {@code X../XO./O..}. */
  public String oneLine() {
    return String.join("/", rows);
  }

  /** Returns a line for each row, with its number, and then the columns' letters. */
  public String withCoordinates() {
    int margin = Integer.toString(height()).length();
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < height(); i++) {
      text.append(Strings.padStart(Integer.toString(height() - i), margin, ' '));
      text.append(spaced(rows.get(i))).append('\n');
    }
    return text + " ".repeat(margin) + spaced(LETTERS.substring(0, width()));
  }

  private static String spaced(String signs) {
    return " " + Joiner.on(' ').join(Lists.charactersOf(signs));
  }
}
