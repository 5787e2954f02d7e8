package io.github.ferdos.app.view;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Value;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A board with its last move in round brackets, or the cells that decided the game in square ones.
 * Colour only repeats the brackets. Without it, {@link Board#parse} reads the grid back.
 */
public final class BoardText {
  private static final String DECIDING = "\033[1;31m";
  private static final String LAST = "\033[1;36m";
  private static final String PLAIN = "\033[0m";

  private BoardText() {}

  /** Returns the lines of the board, with row numbers and column letters, and then its status. */
  public static List<String> lines(Position position, boolean coloured) {
    int margin = Integer.toString(position.board().size().rows()).length();
    String text =
        grid(
            position,
            margin,
            "  ",
            cell -> (cell.column() == 0 ? " " : "") + cell(position, cell, coloured));
    Stream<String> status =
        position.ruleset().variant().status(position.board()).stream()
            .map(line -> line.replaceAll("\\R", " "));
    return Stream.concat(text.lines().map(String::stripTrailing), status).toList();
  }

  /**
   * Lays cells out between row numbers as wide as the margin, and letters that follow a gap. Each
   * row of hexagons stands further right than the one before it.
   */
  private static String grid(
      Position position, int margin, String gap, Function<Cell, String> cells) {
    Size size = position.board().size();
    Variant variant = position.ruleset().variant();
    StringBuilder text = new StringBuilder();
    int indent = 0;
    for (int line = 0; line < size.rows(); line++) {
      int row = variant.conventions().hasFirstRowOnTop() ? line : size.rows() - 1 - line;
      indent = margin + (variant.isHexagonal() ? row * ((gap.length() + 1) / 2) : 0);
      text.append(Strings.padStart(Integer.toString(row + 1), indent, ' '));
      for (int column = 0; column < size.columns(); column++) {
        text.append(cells.apply(Cell.of(column, row)));
      }
      text.append('\n');
    }
    text.append(" ".repeat(indent));
    for (int column = 0; column < size.columns(); column++) {
      text.append(gap).append((char) ('a' + column));
    }
    return text.toString();
  }

  /** Returns the letter that stands for a stone. */
  public static String symbol(Colour stone) {
    return stone == Colour.WHITE ? "O" : "X";
  }

  /** Returns the character for a cell's stone, or for an empty or blocked cell. */
  private static String symbol(Board board, Cell cell) {
    return board.stoneAt(cell).map(BoardText::symbol).orElse(board.isBlocked(cell) ? "#" : ".");
  }

  private static String cell(Position position, Cell cell, boolean coloured) {
    String content = symbol(position.board(), cell);
    if (position.outcome().map(Outcome::cells).orElse(List.of()).contains(cell)) {
      return coloured ? DECIDING + "[" + content + "]" + PLAIN : "[" + content + "]";
    }
    if (position.lastMove().map(Move::cell).filter(cell::equals).isPresent()) {
      return coloured ? LAST + "(" + content + ")" + PLAIN : "(" + content + ")";
    }
    return " " + content + " ";
  }

  /** Returns a solution as one line, or as a board of values if the moves were analysed. */
  public static String solution(Position position, Solution solution) {
    String best = solution.bestMoves().stream().map(position::notation).collect(joining(" "));
    if (solution.moveValues().isEmpty()) {
      return solution.value() + (best.isEmpty() ? "" : "; best: " + best);
    }
    StringBuilder text = new StringBuilder();
    for (Colour colour : GameText.stones(position)) {
      text.append("%s to move, with a %s stone:\n".formatted(position.toMove(), colour));
      text.append(valueGrid(position, colour, solution.moveValues())).append("\n\n");
    }
    text.append("+n wins and -n loses in n plies, = draws, ? is unknown\n\n");
    text.append("result: ").append(solution.value());
    if (!best.isEmpty()) {
      text.append("\nbest moves: ").append(best);
    }
    List<String> line = GameText.notations(position, solution.bestLine());
    if (!line.isEmpty()) {
      text.append("\nbest line: ").append(String.join(" ", line));
    }
    return text.toString();
  }

  private static String valueGrid(Position position, Colour colour, Map<Move, Value> values) {
    Board board = position.board();
    return grid(
        position,
        2,
        "   ",
        cell -> {
          Value value = values.get(Move.of(cell, colour));
          return " %3s".formatted(value == null ? symbol(board, cell) : mark(value, position));
        });
  }

  private static String mark(Value value, Position position) {
    String plies = value.plies().isPresent() ? Integer.toString(value.plies().getAsInt()) : "";
    return value
        .winner()
        .map(winner -> (winner == position.toMove() ? "+" : "-") + plies)
        .orElse(value.isDraw() ? "=" : "?");
  }
}
