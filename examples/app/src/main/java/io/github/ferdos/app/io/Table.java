package io.github.ferdos.app.io;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.ferdos.app.io.Console.SPACE;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A file of rows as a spreadsheet saves it, with tabs, semicolons or commas between the cells. */
record Table(Path file, String text, char delimiter) {
  /** Spaces, and the quotes of a cell that has not been read as quoted. */
  private static final CharMatcher WRAPPING = SPACE.or(CharMatcher.is('"'));

  /** Programs that write tabs seldom quote, so a quote still open at the next row is just text. */
  private static final Pattern LONE_QUOTE =
      Pattern.compile("\\t *+\"[^\"\\r\\n]*+(?:\\R++\\d++(?:x\\d++)?\\t|[^\"]*+\\z)");

  /** A row's cells, trimmed, up to the last that is not empty; and the line on which it starts. */
  record Row(List<String> cells, long line) {
    /** Returns a cell; empty if the row has no such column. */
    String cell(int column) {
      return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }
  }

  /**
   * Reads a file with the delimiter that splits a line into cells that pass the first test, or if
   * there is none the next.
   */
  static Table read(Path file, List<Predicate<List<String>>> tests) {
    String text = UserFiles.text(UserFiles.read(file));
    checkArgument(text.indexOf('\0') < 0, "\"%s\" is not a table in text; save it as CSV", file);
    checkArgument(
        !WRAPPING.or(CharMatcher.anyOf(",;")).matchesAllOf(text), "\"%s\" is empty", file);
    for (Predicate<List<String>> test : tests) {
      for (String line : (Iterable<String>) text.lines()::iterator) {
        for (char delimiter : new char[] {'\t', ';', ','}) {
          List<String> cells = trimmed(Stream.of(line.split(String.valueOf(delimiter), -1)));
          if (cells.size() > 1 && test.test(cells)) {
            return new Table(file, text, delimiter);
          }
        }
      }
    }
    return new Table(file, text, text.contains("\t") ? '\t' : text.contains(";") ? ';' : ',');
  }

  boolean hasTabs() {
    return delimiter == '\t';
  }

  /** Hands over the rows that are not empty, in order, and adds the line to any refusal. */
  void forEachRow(Consumer<Row> action) {
    find(
        row -> {
          at(row, () -> action.accept(row));
          return false;
        });
  }

  Optional<Row> firstRow(Predicate<List<String>> wanted) {
    return find(row -> wanted.test(row.cells));
  }

  /** Runs a check of a row, and adds the file and the line to any refusal. */
  void at(Row row, Runnable check) {
    UserFiles.at(file + ", line " + row.line, check);
  }

  private Optional<Row> find(Predicate<Row> wanted) {
    CSVFormat format =
        CSVFormat.EXCEL
            .builder()
            .setDelimiter(delimiter)
            .setQuote(hasTabs() && LONE_QUOTE.matcher(text).find() ? null : '"')
            .setIgnoreSurroundingSpaces(!hasTabs())
            .setLenientEof(false)
            .get();
    long line = 1;
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord record : parser) {
        List<String> cells = trimmed(record.stream());
        int end = cells.size();
        while (end > 0 && cells.get(end - 1).isEmpty()) {
          end--;
        }
        Row row = new Row(cells.subList(0, end), line);
        if (end > 0 && wanted.test(row)) {
          return Optional.of(row);
        }
        line = parser.getCurrentLineNumber() + 1;
      }
      return Optional.empty();
    } catch (IOException | UncheckedIOException e) {
      throw new IllegalArgumentException(
          "%s, line %s: a cell has a quote that is never closed, or text after its closing quote"
              .formatted(file, line),
          e);
    }
  }

  private static List<String> trimmed(Stream<String> cells) {
    return cells.map(WRAPPING::trimFrom).toList();
  }
}
