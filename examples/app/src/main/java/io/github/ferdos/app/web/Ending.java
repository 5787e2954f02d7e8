package io.github.ferdos.app.web;

import static io.github.ferdos.app.text.GameText.side;
import static java.util.stream.Collectors.joining;

import io.github.ferdos.app.text.Goal;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.record.GameRecord;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Says in a sentence why a finished game ended as it did. */
final class Ending {
  private Ending() {}

  static String reason(GameRecord game) {
    if (game.position().isOver()) {
      return reason(game.position());
    }
    if (game.isAgreedDraw()) {
      return "The players agreed to a draw.";
    }
    String loser = side(game.winner().orElseThrow().opposite());
    if (game.isResigned() || game.isLostOnTime()) {
      return loser + (game.isResigned() ? " resigned." : " ran out of time.");
    }
    String why = game.forfeitReason().orElseThrow();
    return loser + " forfeited" + (why.isEmpty() ? "." : " (" + why + ").");
  }

  static String reason(Position end) {
    Outcome outcome = end.outcome().orElseThrow();
    return outcome
        .reason()
        .orElseGet(() -> outcome.cells().isEmpty() ? withoutPattern(end) : byPattern(end, outcome));
  }

  private static String withoutPattern(Position end) {
    Optional<ShapeRules> rules = Goal.shapeRules(end);
    if (rules.isEmpty()) {
      return end.board().isFull()
          ? "The board is full."
          : "The game ended at move %s.".formatted(end.ply());
    }
    String name = rules.get().shape().name();
    return rules.get().isMakerBreaker()
        ? "The board is full, and White never made " + name + "."
        : "The board is full, and nobody made " + name + ".";
  }

  private static String byPattern(Position end, Outcome outcome) {
    List<Cell> cells = outcome.cells();
    Optional<Colour> stones = colourOf(cells, end.board());
    Optional<String> name = Goal.shapeRules(end).map(rules -> rules.shape().name());
    // Under other rules a stone need not be its mover's, and a diagram does not say who moved.
    Optional<Colour> maker =
        name.isPresent() || end.ply() == 0 ? stones : Optional.of(end.undo().toMove());
    if (maker.isEmpty() || (name.isEmpty() && (stones.isEmpty() || !isRectangle(cells)))) {
      return cells.stream().map(Cell::toString).collect(joining(" ", "Decided by ", "."));
    }
    return "%s made %s, and so %s."
        .formatted(
            side(maker.get()),
            name.orElse(
                maker.equals(stones) ? "a rectangle" : "a " + stones.orElseThrow() + " rectangle"),
            outcome.winner().equals(maker) ? "wins" : "loses");
  }

  /** Returns the colour that all the cells have, if they have one. */
  private static Optional<Colour> colourOf(List<Cell> cells, Board board) {
    return distinct(cells, board::stoneAt) == 1 ? board.stoneAt(cells.get(0)) : Optional.empty();
  }

  private static boolean isRectangle(List<Cell> cells) {
    return cells.size() == 4
        && distinct(cells, Cell::column) == 2
        && distinct(cells, Cell::row) == 2;
  }

  private static long distinct(List<Cell> cells, Function<Cell, ?> property) {
    return cells.stream().map(property).distinct().count();
  }
}
