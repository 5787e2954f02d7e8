package io.github.ferdos.app.web;

import static io.github.ferdos.app.text.GameText.names;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Puzzle;
import io.github.ferdos.ai.Puzzles;
import io.github.ferdos.core.Position;
import java.util.List;
import java.util.stream.Stream;

/** A puzzle, which starts after {@code ply} moves. The names are JSON keys. */
record PuzzleView(String position, int ply, List<String> solution) {
  /** Finds a puzzle that takes about {@code level} turns of the winner's own. */
  static PuzzleView find(Position start, int level, Budget budget) {
    int turn = stonesPerTurn(start);
    // One move, and then a turn of each side for every further level. In misère the loser ends it.
    int own = 1 + 2 * turn * (level - 1);
    int plies = Puzzles.whyNone(start, own).isPresent() ? own + turn : own;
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

  /** Counts the moves of the second turn, since the first may be a set-up or a single stone. */
  private static int stonesPerTurn(Position start) {
    return (int)
        Math.max(
            1,
            Stream.iterate(start, at -> !at.isOver(), at -> at.play(at.legalMoves().get(0)))
                .dropWhile(at -> at.toMove() == start.toMove())
                .takeWhile(at -> at.toMove() != start.toMove())
                .count());
  }
}
