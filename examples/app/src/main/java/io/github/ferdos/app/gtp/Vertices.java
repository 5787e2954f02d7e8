package io.github.ferdos.app.gtp;

import com.google.common.base.Ascii;
import io.github.ferdos.app.view.BoardText;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Position;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What GTP calls the cells of a game.
 *
 * @param columns their letters
 * @param topRow 0 if rows keep their numbers, or else the number of row 1, from which they fall
 */
record Vertices(String columns, int topRow) {
  /** Go boards have no column I. */
  private static final String GO = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

  private static final String NAMES = "abcdefghijklmnopqrstuvwxy";

  static Vertices of(Position game) {
    return new Vertices(game.ruleset().variant().conventions().hasNamedPoints() ? NAMES : GO, 0);
  }

  /** GoGui has Go's columns in every game, and calls the bottom row 1 even where it slants. */
  static Vertices forGoGui(Position game) {
    return new Vertices(GO, GoGuiRules.slants(game) ? game.board().size().rows() : 0);
  }

  String vertex(Cell cell) {
    return columns.charAt(cell.column()) + Integer.toString(number(cell.row() + 1));
  }

  /** Reads a vertex in either letter case. */
  Optional<Cell> cell(String vertex) {
    if (!vertex.matches("[A-Za-z]([1-9]|1[0-9]|2[0-5])")) {
      return Optional.empty();
    }
    int column = Ascii.toUpperCase(columns).indexOf(Ascii.toUpperCase(vertex.charAt(0)));
    int row = number(Integer.parseInt(vertex.substring(1))) - 1;
    return column < 0 || row < 0 ? Optional.empty() : Optional.of(Cell.of(column, row));
  }

  /** Turns a row's number into GTP's, or back. */
  int number(int row) {
    return topRow == 0 ? row : topRow + 1 - row;
  }

  /** Returns the board as it is drawn, with these letters and numbers. */
  String diagram(Position game) {
    String board =
        game.ruleset().variant().conventions().hasFirstRowOnTop()
            ? String.join(
                "\n", BoardText.lines(game, false).subList(0, game.board().size().rows() + 1))
            : game.board().toString();
    return Pattern.compile("([a-y])|\\d+")
        .matcher(board)
        .replaceAll(
            label ->
                label.group(1) == null
                    ? Integer.toString(number(Integer.parseInt(label.group())))
                    : String.valueOf(columns.charAt(NAMES.indexOf(label.group()))));
  }
}
