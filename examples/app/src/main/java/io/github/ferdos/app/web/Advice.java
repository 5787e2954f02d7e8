package io.github.ferdos.app.web;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Hint;
import io.github.ferdos.ai.Mcts;
import io.github.ferdos.ai.Puzzle;
import io.github.ferdos.ai.Puzzles;
import io.github.ferdos.ai.Review;
import io.github.ferdos.ai.ReviewedMove;
import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.study.Examiner;
import io.github.ferdos.ai.study.Study;
import io.github.ferdos.app.view.Json;
import io.github.ferdos.app.web.Reply.Refusal;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** What the searches tell the page about a game. */
final class Advice {
  private static final int OPENINGS = 5;

  private Advice() {}

  /** Returns what the tree search thinks of each move. */
  static Json analysis(Position game, Budget budget) {
    checkArgument(!game.isOver(), "the game is over, so there is nothing to analyse");
    return Json.analysis(Mcts.create().analyse(game, budget), moves -> moves);
  }

  /** Returns a good move, why, and the winner with perfect play. */
  static Json hint(Position game, Budget budget) {
    checkArgument(!game.isOver(), "the game is over, so there is no hint");
    Hint hint = Hint.of(game, budget);
    return Json.of("move", hint.move())
        .put("reason", hint.reason().toString())
        .put("text", hint.toString())
        .put("cells", hint.cells())
        .put("winner", Json.winner(hint.value()));
  }

  /** Returns what the solver proved about a position and each of its moves. */
  static Json solution(Position game, Budget budget) {
    Solution solution = Solver.create().analyse(game, budget);
    Json values = new Json();
    solution.moveValues().forEach((move, value) -> values.put(move.toString(), Json.value(value)));
    return Json.value(solution.value()).put("best", solution.bestMoves()).put("values", values);
  }

  /** Asks only who wins within some plies, which may be nobody. */
  static Json solutionWithin(Position game, int plies, Budget budget) {
    Solution solution = Solver.create().solveWithin(game, plies, budget);
    List<Move> best = Json.hasNoWin(solution) ? List.of() : solution.bestMoves();
    return Json.within(solution).put("best", best).put("values", new Json());
  }

  /** Shares the budget's time among the positions, and leaves out the moves that it misses. */
  static Json review(Position game, Budget budget) {
    Duration whole = budget.timeLimit().orElseThrow();
    // A move takes two searches if it looks like a mistake.
    Duration share = Comparators.min(whole.dividedBy(2L * game.ply() + 1), Duration.ofSeconds(1));
    Stopwatch watch = Stopwatch.createStarted();
    Budget each =
        budget
            .withTime(share)
            .withCancellation(() -> budget.isCancelled() || watch.elapsed().compareTo(whole) > 0);
    return Json.of("moves", Review.of(game, each).moves().stream().map(Advice::verdict).toList());
  }

  /** The winner is that of perfect play before the move. */
  private static Json verdict(ReviewedMove move) {
    return Json.verdict(move, Move::toString).put("winner", Json.winner(move.valueBefore()));
  }

  /** Finds a puzzle that takes about {@code level} turns of the winner's own. */
  static Json puzzle(Position start, int level, Budget budget) {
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
    Position at = puzzle.position();
    return Json.of("position", at).put("ply", at.ply()).put("solution", puzzle.solution());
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

  static Json study(Position game, Budget budget) {
    Study study = Examiner.create().study(game, budget);
    return Json.of("verdict", study.verdict()).put("favours", study.favours().toString());
  }

  /** Returns even openings, each with White's score. */
  static Json openings(Position game, int plies, Budget budget) {
    return Json.of(
        "openings",
        Examiner.create().openings(game, plies, OPENINGS, budget).stream()
            .map(opening -> Json.of("position", opening.position()).put("score", opening.score()))
            .toList());
  }
}
