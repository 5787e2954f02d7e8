package io.github.ferdos.app.web;

import io.github.ferdos.app.text.GameText;
import io.github.ferdos.core.Briefing;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variant;
import java.util.List;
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
        Briefing.of(position).hasGravity());
  }
}
