package io.github.ferdos.app.cli;

import static java.util.stream.Collectors.joining;

import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Value;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.List;
import java.util.Map;

/** A solution for a person: one line, or a board of values if the moves were analysed. */
final class SolutionText {
  private SolutionText() {}

  static String of(Position position, Solution solution) {
    String best = solution.bestMoves().stream().map(position::notation).collect(joining(" "));
    if (solution.moveValues().isEmpty()) {
      return solution.value() + (best.isEmpty() ? "" : "; best: " + best);
    }
    StringBuilder text = new StringBuilder();
    List<Colour> colours = position.legalMoves().stream().map(Move::colour).distinct().toList();
    for (Colour colour : colours) {
      text.append("%s to move, with a %s stone:\n".formatted(position.toMove(), colour));
      text.append(grid(position, colour, solution.moveValues())).append('\n');
    }
    text.append("+n wins and -n loses in n plies, = draws, ? is unknown\n\n");
    text.append("result: ").append(solution.value());
    if (!best.isEmpty()) {
      text.append("\nbest moves: ").append(best);
    }
    Position end = position;
    for (Move move : solution.bestLine()) {
      text.append(end.ply() == position.ply() ? "\nbest line: " : " ").append(end.notation(move));
      end = end.play(move);
    }
    return text.toString();
  }

  private static String grid(Position position, Colour colour, Map<Move, Value> values) {
    Board board = position.board();
    StringBuilder text = new StringBuilder();
    for (int row = board.size().rows() - 1; row >= 0; row--) {
      text.append("%2s".formatted(row + 1));
      for (int column = 0; column < board.size().columns(); column++) {
        Cell cell = Cell.of(column, row);
        Value value = values.get(Move.of(cell, colour));
        text.append(" %3s".formatted(value == null ? content(board, cell) : mark(value, position)));
      }
      text.append('\n');
    }
    text.append("  ");
    for (int column = 0; column < board.size().columns(); column++) {
      text.append("   ").append((char) ('a' + column));
    }
    return text.append('\n').toString();
  }

  private static String content(Board board, Cell cell) {
    String vacant = board.isBlocked(cell) ? "#" : ".";
    return board.stoneAt(cell).map(stone -> stone == Colour.WHITE ? "O" : "X").orElse(vacant);
  }

  private static String mark(Value value, Position position) {
    String plies = value.plies().isPresent() ? Integer.toString(value.plies().getAsInt()) : "";
    return value
        .winner()
        .map(winner -> (winner == position.toMove() ? "+" : "-") + plies)
        .orElse(value.isDraw() ? "=" : "?");
  }
}
