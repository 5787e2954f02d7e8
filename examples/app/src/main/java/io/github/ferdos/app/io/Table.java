package io.github.ferdos.app.io;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.ferdos.app.text.Spaces.SPACE;

import com.google.common.base.CharMatcher;
import com.google.common.base.Throwables;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A file of rows as a spreadsheet saves it, with tabs, semicolons or commas between the cells. */
final class Table {
  /** Spaces, and the quotes of a cell that has not been read as quoted. */
  private static final CharMatcher WRAPPING = SPACE.or(CharMatcher.is('"'));

  /** Programs that write tabs seldom quote, so a quote still open at the next row is just text. */
  private static final Pattern LONE_QUOTE =
      Pattern.compile("\\t *+\"[^\"\\r\\n]*+(?:\\R++\\d++(?:x\\d++)?\\t|[^\"]*+\\z)");

  /** A row's cells, trimmed, up to the last that is not empty; and where in the text it starts. */
  record Row(List<String> cells, long offset) {
    /** Returns a cell; empty if the row ends before it. */
    String cell(int column) {
      return column < cells.size() ? cells.get(column) : "";
    }
  }

  private final Path file;
  private final String text;
  private final char delimiter;

  private Table(Path file, String text, char delimiter) {
    this.file = file;
    this.text = text;
    this.delimiter = delimiter;
  }

  /** Reads a file with the delimiter that first splits a line into cells that make sense. */
  static Table read(Path file, Predicate<List<String>> sensible) {
    String text = InputFiles.text(InputFiles.read(file));
    checkArgument(text.indexOf('\0') < 0, "\"%s\" is not a table in text; save it as CSV", file);
    checkArgument(
        !WRAPPING.or(CharMatcher.anyOf(",;")).matchesAllOf(text), "\"%s\" is empty", file);
    for (String line : (Iterable<String>) text.lines()::iterator) {
      for (char delimiter : new char[] {'\t', ';', ','}) {
        List<String> cells = trimmed(Stream.of(line.split(String.valueOf(delimiter), -1)));
        if (cells.size() > 1 && !cells.get(0).startsWith("# ") && sensible.test(cells)) {
          return new Table(file, text, delimiter);
        }
      }
    }
    return new Table(file, text, text.contains("\t") ? '\t' : text.contains(";") ? ';' : ',');
  }

  boolean hasTabs() {
    return delimiter == '\t';
  }

  /** Hands over the rows that are not empty, in order. */
  void forEachRow(Consumer<Row> action) {
    CSVFormat format =
        CSVFormat.EXCEL
            .builder()
            .setDelimiter(delimiter)
            .setQuote(hasTabs() && LONE_QUOTE.matcher(text).find() ? null : '"')
            .setIgnoreSurroundingSpaces(!hasTabs())
            .setLenientEof(false)
            .get();
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord record : parser) {
        List<String> cells = trimmed(record.stream());
        int end = cells.size();
        while (end > 0 && cells.get(end - 1).isEmpty()) {
          end--;
        }
        if (end > 0) {
          action.accept(new Row(cells.subList(0, end), record.getCharacterPosition()));
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw new IllegalArgumentException(
          "\"%s\" has a quote that is never closed: %s"
              .formatted(file, Throwables.getRootCause(e).getMessage()),
          e);
    }
  }

  long lineOf(Row row) {
    return text.substring(0, (int) row.offset + 1).lines().count();
  }

  private static List<String> trimmed(Stream<String> cells) {
    return cells.map(WRAPPING::trimFrom).toList();
  }
}
