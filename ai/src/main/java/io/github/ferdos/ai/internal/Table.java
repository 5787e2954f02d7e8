package io.github.ferdos.ai.internal;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import com.google.common.html.HtmlEscapers;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A table of a report, for a spreadsheet or a page. Users' text stays text in both. */
public final class Table {
  private static final String PAGE =
      """
      <!DOCTYPE html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>%1$s</title>
      <style>
      :root { color-scheme: light dark; font-family: system-ui, sans-serif; }
      body { margin: 2rem; }
      table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
      th, td { border: 1px solid #8886; padding: 0.3em 0.6em; text-align: right; }
      thead { background: #8882; }
      svg { max-width: 100%%; }
      td { white-space: nowrap; }
      .name { text-align: left; unicode-bidi: isolate; }
      td.name, h2 { white-space: normal; overflow-wrap: anywhere; }
      .won { background: #2a53; }
      .lost { background: #d433; }
      </style>
      </head>
      <body>
      <h1>%1$s</h1>
      %2$s</body>
      </html>
      """;

  /** A spreadsheet reads a formula, a number, a date or a truth value from these. */
  private static final Pattern NOT_TEXT =
      Pattern.compile(
          "(?i)\\P{L}.*|true|false"
              + "|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/., \\d]*\\d");

  /** Where a spreadsheet that splits at semicolons would find a formula. */
  private static final Pattern INNER_FORMULA = Pattern.compile(";(?=[ \"]*[-+=@])");

  /** One cell, as each format writes it. */
  public record Cell(String csv, String html) {
    /** Returns a figure, or a word of our own. */
    public static Cell of(Object figure) {
      return of(figure, "");
    }

    /** Returns such a cell with one of the page's styles. */
    public static Cell of(Object figure, String style) {
      String attribute = style.isEmpty() ? "" : " class=\"" + style + "\"";
      return new Cell(
          figure.toString(), "<td" + attribute + ">" + escape(figure.toString()) + "</td>");
    }

    /** Returns a user's text, with an apostrophe wherever a spreadsheet would misread it. */
    public static Cell text(String given) {
      String text = INNER_FORMULA.matcher(given).replaceAll(";'");
      String mark = NOT_TEXT.matcher(text).matches() ? "'" : "";
      return new Cell('"' + mark + text.replace("\"", "\"\"") + '"', of(given, "name").html);
    }
  }

  private final List<List<Cell>> rows = new ArrayList<>();

  /**
   * Adds a row; the first holds the headings. An item is a {@link Cell}, a figure or a list of
   * either.
   */
  public void add(Object... items) {
    rows.add(
        Stream.of(items)
            .flatMap(item -> item instanceof List<?> list ? list.stream() : Stream.of(item))
            .map(item -> item instanceof Cell cell ? cell : Cell.of(item))
            .toList());
  }

  /** Returns the table in the form of RFC 4180. */
  public String csv() {
    return rows.stream()
        .map(row -> String.join(",", Lists.transform(row, Cell::csv)) + "\r\n")
        .collect(joining());
  }

  /** Returns the table for a {@link #page}. */
  public String html() {
    List<String> lines =
        Lists.transform(
            rows, row -> "<tr>" + String.join("", Lists.transform(row, Cell::html)) + "</tr>");
    return "<table>\n<thead>%s</thead>\n<tbody>\n%s\n</tbody>\n</table>\n"
        .formatted(
            lines.get(0).replaceAll("(</?)td", "$1th"),
            String.join("\n", lines.subList(1, lines.size())));
  }

  /** Returns a page that loads nothing and runs no script. Its title is text, and its body HTML. */
  public static String page(String title, String body) {
    return PAGE.formatted(escape(title), body);
  }

  /** Returns plain text as a paragraph each. */
  public static String paragraphs(Stream<String> texts) {
    return texts.map(text -> "<p>" + escape(text) + "</p>\n").collect(joining());
  }

  /** Returns plain text as HTML. */
  public static String escape(String text) {
    return HtmlEscapers.htmlEscaper().escape(text);
  }
}
