package io.github.ferdos.app.web;

import static io.github.ferdos.app.text.GameText.names;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Puzzle;
import io.github.ferdos.ai.Puzzles;
import io.github.ferdos.app.text.Goal;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.ShapeRules;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A puzzle, which starts after {@code ply} moves. The names are JSON keys. */
record PuzzleView(String position, int ply, List<String> solution) {
  /** Finds a puzzle that takes about {@code level} turns of the winner's own. */
  static PuzzleView find(Position start, int level, Budget budget) {
    Optional<ShapeRules> rules = Goal.shapeRules(start);
    int turn = rules.map(ShapeRules::stonesPerTurn).orElse(1);
    // One move, and then a turn of each side for every further level. In misère the loser ends it.
    int plies =
        1 + 2 * turn * (level - 1) + (rules.filter(ShapeRules::isMisere).isPresent() ? turn : 0);
    // Under rules that do not say, that length may be impossible, so the next is tried too.
    Budget half = budget.withTime(budget.timeLimit().orElseThrow().dividedBy(2));
    Puzzle puzzle =
        Stream.of(plies, plies + 1)
            .flatMap(length -> Puzzles.find(start, length, half).limit(1))
            .findFirst()
            .orElseThrow(
                () ->
                    new Refusal(
                        404, "no puzzle was found in time; try another level, size or game"));
    return new PuzzleView(
        puzzle.position().toString(), puzzle.position().ply(), names(puzzle.solution()));
  }
}
