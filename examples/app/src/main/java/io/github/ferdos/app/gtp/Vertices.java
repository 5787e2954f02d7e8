package io.github.ferdos.app.gtp;

import com.google.common.base.Ascii;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import java.util.Optional;
import java.util.regex.Pattern;

/** Cells as GTP names them. */
final class Vertices {
  /** Go boards have no column I. */
  private static final String COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

  private Vertices() {}

  static String vertex(Cell cell) {
    return COLUMNS.charAt(cell.column()) + Integer.toString(cell.row() + 1);
  }

  /** Returns a board's printed form, with these column letters. */
  static String diagram(Board board) {
    return Pattern.compile("[a-y]")
        .matcher(board.toString())
        .replaceAll(letter -> String.valueOf(COLUMNS.charAt(letter.group().charAt(0) - 'a')));
  }

  /** Reads a vertex from A1 to Z25, in either letter case. */
  static Optional<Cell> cell(String vertex) {
    String text = Ascii.toUpperCase(vertex);
    return text.matches("[A-HJ-Z]([1-9]|1[0-9]|2[0-5])")
        ? Optional.of(
            Cell.of(COLUMNS.indexOf(text.charAt(0)), Integer.parseInt(text.substring(1)) - 1))
        : Optional.empty();
  }
}
