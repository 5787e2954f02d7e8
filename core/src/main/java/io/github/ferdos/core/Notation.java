package io.github.ferdos.core;

import io.github.ferdos.core.internal.Text;
import io.github.ferdos.core.notation.ColumnText;
import io.github.ferdos.core.notation.Diagram;
import io.github.ferdos.core.notation.MoveText;
import io.github.ferdos.core.notation.PositionText;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives the text that {@code core.notation} takes apart its meaning on a board and under rules. */
final class Notation {
  private Notation() {}

  static Diagram diagram(String text) {
    return Diagram.read(text, NotationException::new);
  }

  static Diagram diagram(Board board) {
    List<String> rows = new ArrayList<>();
    for (int row = board.size().rows() - 1; row >= 0; row--) {
      StringBuilder signs = new StringBuilder();
      for (int column = 0; column < board.size().columns(); column++) {
        signs.append(Diagram.SIGNS.charAt(board.cellValue(column, row)));
      }
      rows.add(signs.toString());
    }
    return new Diagram(rows, true);
  }

  /** Returns the smallest size that holds both a diagram and {@code least}, up to the limit. */
  static Size size(Diagram diagram, Size least) {
    return Size.of(
        Math.min(Size.MAX, Math.max(least.columns(), diagram.width())),
        Math.min(Size.MAX, Math.max(least.rows(), diagram.height())));
  }

  /** Puts a diagram on the left of a board, at its top or its bottom. */
  static Board board(Diagram diagram, Size size, boolean onBottom) {
    if (diagram.width() > size.columns() || diagram.height() > size.rows()) {
      throw new NotationException(
          "a %sx%s diagram does not fit on a %s board"
              .formatted(diagram.width(), diagram.height(), size));
    }
    byte[] cells = new byte[size.area()];
    int row = onBottom ? diagram.height() : size.rows();
    for (String signs : diagram.rows()) {
      row--;
      for (int column = 0; column < signs.length(); column++) {
        cells[column * size.rows() + row] = (byte) Diagram.SIGNS.indexOf(signs.charAt(column));
      }
    }
    return Board.fromCells(size, cells);
  }

  /** Puts a diagram where these rules have it. */
  static Board board(Diagram diagram, Size size, Ruleset ruleset) {
    return board(
        diagram, size, diagram.height() < size.rows() && Gravity.holdsIn(ruleset.start(size)));
  }

  /** Splits a list of moves that are to be played from a position. */
  static Iterable<String> moves(String text, Position from) {
    return Gravity.holdsIn(from)
        ? ColumnText.split(text, from.board().size().columns(), NotationException::new)
        : MoveText.split(text);
  }

  /** Reads a move; a column alone means its lowest empty cell. Returns null for any other text. */
  static @Nullable MoveText move(String text, Position position) {
    int column = ColumnText.read(text);
    if (column < 0 || !Gravity.holdsIn(position)) {
      return MoveText.read(text);
    }
    Board board = position.board();
    int empties = column < board.size().columns() ? board.emptiesIn(column) : 0;
    // A full column is refused for its top cell.
    int row = empties == 0 ? board.size().rows() - 1 : Integer.numberOfTrailingZeros(empties);
    return new MoveText(column, row, null);
  }

  static String line(Position position) {
    Position start = position.start();
    Size size = start.board().size();
    boolean usual = start.equals(position.ruleset().start(size));
    return new PositionText(
            position.ruleset().toString(),
            size.toString(),
            usual ? "" : start.board().toDiagram(),
            usual ? "" : start.toMove().toString(),
            String.join(" ", position.notations()))
        .toString();
  }

  static Position position(String line, Variants variants) {
    PositionText text = PositionText.read(line);
    if (text.variant().isEmpty()) {
      throw new NotationException(
          Text.quote(line)
              + " is not a position; write a variant, a size and moves: normal 5x5 c3");
    }
    Ruleset ruleset = variants.get(text.variant());
    Size size = text.size().isEmpty() ? ruleset.variant().defaultSize() : Size.parse(text.size());
    if (text.diagram().isEmpty()) {
      return ruleset.start(size).play(text.moves());
    }
    Diagram diagram = diagram(text.diagram());
    Board board = board(diagram, text.size().isEmpty() ? size(diagram, size) : size, ruleset);
    if (text.side().isEmpty()) {
      return ruleset.start(board).play(text.moves());
    }
    if (ColumnText.read(text.side()) == 1 && Gravity.holdsIn(ruleset.start(board))) {
      throw new NotationException(
          "\"b\" after the diagram may be a side or a column; write white or black before the moves");
    }
    return ruleset.start(board, Colour.parse(text.side())).play(text.moves());
  }
}
