package io.github.ferdos.app.view;

import java.io.PrintWriter;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;

/** A table in plain text, with a row for each of some items. */
public final class Columns<T> {
  private final List<T> items;
  private final List<StringJoiner> lines;

  public Columns(List<T> items) {
    this.items = items;
    this.lines = Stream.generate(() -> new StringJoiner("  ")).limit(items.size() + 1L).toList();
  }

  /** Adds a column of names, which are set left. */
  public Columns<T> left(String heading, Function<T, ?> cell) {
    return add(heading, cell, "-");
  }

  /** Adds a column of figures, which are set right. */
  public Columns<T> right(String heading, Function<T, ?> cell) {
    return add(heading, cell, "");
  }

  private Columns<T> add(String heading, Function<T, ?> cell, String alignment) {
    List<String> cells =
        Stream.concat(Stream.of(heading), items.stream().map(cell).map(String::valueOf)).toList();
    String format =
        "%" + alignment + cells.stream().mapToInt(String::length).max().orElseThrow() + "s";
    for (int i = 0; i < cells.size(); i++) {
      lines.get(i).add(format.formatted(cells.get(i)));
    }
    return this;
  }

  /** Prints an empty line and the table. */
  public void print(PrintWriter out) {
    out.println();
    lines.forEach(out::println);
  }
}
