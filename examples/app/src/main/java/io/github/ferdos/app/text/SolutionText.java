package io.github.ferdos.app.text;

import static java.util.stream.Collectors.joining;

import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Value;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.List;
import java.util.Map;

/** A solution for a person: one line, or a board of values if the moves were analysed. */
public final class SolutionText {
  private SolutionText() {}

  public static String of(Position position, Solution solution) {
    String best = solution.bestMoves().stream().map(position::notation).collect(joining(" "));
    if (solution.moveValues().isEmpty()) {
      return solution.value() + (best.isEmpty() ? "" : "; best: " + best);
    }
    StringBuilder text = new StringBuilder();
    for (Colour colour : GameText.stones(position)) {
      text.append("%s to move, with a %s stone:\n".formatted(position.toMove(), colour));
      text.append(grid(position, colour, solution.moveValues())).append("\n\n");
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

  private static String grid(Position position, Colour colour, Map<Move, Value> values) {
    Board board = position.board();
    return BoardText.grid(
        board.size(),
        2,
        "   ",
        cell -> {
          Value value = values.get(Move.of(cell, colour));
          return " %3s"
              .formatted(value == null ? BoardText.symbol(board, cell) : mark(value, position));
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
