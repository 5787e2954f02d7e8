package io.github.ferdos.app.text;

import com.google.common.base.Strings;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A table in plain text. Names come first and are set left; the other columns are set right. */
public final class Columns {
  private final int names;
  private final int[] widths;
  private final List<List<String>> rows = new ArrayList<>();

  public Columns(int names, String... header) {
    this.names = names;
    this.widths = new int[header.length];
    add((Object[]) header);
  }

  public void add(Object... cells) {
    List<String> row = Arrays.stream(cells).map(String::valueOf).toList();
    Arrays.setAll(widths, i -> Math.max(widths[i], row.get(i).length()));
    rows.add(row);
  }

  /** Prints an empty line and the table. */
  public void print(PrintWriter out) {
    out.println();
    for (List<String> row : rows) {
      List<String> cells = new ArrayList<>();
      for (int i = 0; i < widths.length; i++) {
        String cell = row.get(i);
        cells.add(
            i < names
                ? Strings.padEnd(cell, widths[i], ' ')
                : Strings.padStart(cell, widths[i], ' '));
      }
      out.println(String.join("  ", cells));
    }
  }
}
