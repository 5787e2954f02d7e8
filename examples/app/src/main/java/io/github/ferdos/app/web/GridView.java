package io.github.ferdos.app.web;

import io.github.ferdos.app.text.GameText;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variant;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a game's cells are drawn and clicked. The names are JSON keys.
 *
 * @param topAndBottom the side that owns those edges, if they are coloured
 * @param absent the cells that a hexagonal board leaves out
 */
record GridView(
    boolean hexagonal, @Nullable String topAndBottom, List<String> absent, boolean gravity) {

  static GridView of(Position position) {
    Variant variant = position.ruleset().variant();
    Position start = position.ruleset().start(position.board().size());
    List<Cell> blocked =
        start.board().size().cells().stream().filter(start.board()::isBlocked).toList();
    return new GridView(
        variant.isHexagonal(),
        variant.ownerOfTopAndBottom().map(Colour::toString).orElse(null),
        variant.isHexagonal() ? GameText.names(blocked) : List.of(),
        stonesFall(start) && stonesFall(position));
  }

  /** Goes by the legal moves, so that gravity written as code counts too. */
  private static boolean stonesFall(Position position) {
    Board board = position.board();
    return position.legalMoves().stream()
        .allMatch(
            move ->
                IntStream.range(0, move.cell().row())
                    .noneMatch(row -> board.isEmpty(Cell.of(move.cell().column(), row))));
  }
}
