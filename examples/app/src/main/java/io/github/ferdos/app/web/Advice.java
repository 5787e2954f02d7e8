package io.github.ferdos.app.web;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.ferdos.app.view.GameText.names;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Hint;
import io.github.ferdos.ai.Mcts;
import io.github.ferdos.ai.Puzzles;
import io.github.ferdos.ai.Review;
import io.github.ferdos.ai.ReviewedMove;
import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.study.Examiner;
import io.github.ferdos.ai.study.Study;
import io.github.ferdos.app.view.Json.AnalysisView;
import io.github.ferdos.app.view.Json.ValueView;
import io.github.ferdos.app.web.Reply.Refusal;
import io.github.ferdos.core.Position;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the searches tell the page about a game. The records' components are JSON keys. */
final class Advice {
  private static final int OPENINGS = 5;

  private Advice() {}

  /** Returns what the tree search thinks of each move. */
  static AnalysisView analysis(Position game, Budget budget) {
    checkArgument(!game.isOver(), "the game is over, so there is nothing to analyse");
    return AnalysisView.of(Mcts.create().analyse(game, budget), (from, moves) -> names(moves));
  }

  /** A good move, why, and the winner with perfect play. */
  record HintView(String move, String reason, String text, List<String> cells, String winner) {
    static HintView of(Position game, Budget budget) {
      checkArgument(!game.isOver(), "the game is over, so there is no hint");
      Hint hint = Hint.of(game, budget);
      return new HintView(
          hint.move().toString(),
          hint.reason().toString(),
          hint.toString(),
          names(hint.cells()),
          ValueView.of(hint.value()).winner());
    }
  }

  /** What the solver proved about a position and each of its moves. */
  record SolutionView(
      String winner, @Nullable Integer plies, List<String> best, Map<String, ValueView> values) {

    static SolutionView of(Position game, Budget budget) {
      Solution solution = Solver.create().analyse(game, budget);
      ValueView whole = ValueView.of(solution.value());
      Map<String, ValueView> values = new LinkedHashMap<>();
      solution
          .moveValues()
          .forEach((move, value) -> values.put(move.toString(), ValueView.of(value)));
      return new SolutionView(whole.winner(), whole.plies(), names(solution.bestMoves()), values);
    }

    /** Asks only who wins within some plies, which may be nobody. */
    static SolutionView within(Position game, int plies, Budget budget) {
      Solution solution = Solver.create().solveWithin(game, plies, budget);
      ValueView whole = ValueView.within(solution);
      List<String> best = whole.equals(ValueView.NO_WIN) ? List.of() : names(solution.bestMoves());
      return new SolutionView(whole.winner(), whole.plies(), best, Map.of());
    }
  }

  /** A game's moves, each with a verdict. */
  record ReviewView(List<MoveView> moves) {
    /** The winner is that of perfect play before the move. */
    record MoveView(
        int ply,
        String move,
        boolean mistake,
        boolean proved,
        @Nullable String better,
        @Nullable String longer,
        String winner) {
      static MoveView of(ReviewedMove move) {
        return new MoveView(
            move.ply(),
            move.move().toString(),
            move.isMistake(),
            move.isProved(),
            move.better().map(hint -> hint.move().toString()).orElse(null),
            move.longerDefence().map(Object::toString).orElse(null),
            ValueView.of(move.valueBefore()).winner());
      }
    }

    /** Shares the budget's time among the positions, and leaves out the moves that it misses. */
    static ReviewView of(Position game, Budget budget) {
      Duration whole = budget.timeLimit().orElseThrow();
      // A move takes two searches if it looks like a mistake.
      Duration share = Comparators.min(whole.dividedBy(2L * game.ply() + 1), Duration.ofSeconds(1));
      Stopwatch watch = Stopwatch.createStarted();
      Budget each =
          budget
              .withTime(share)
              .withCancellation(() -> budget.isCancelled() || watch.elapsed().compareTo(whole) > 0);
      return new ReviewView(Review.of(game, each).moves().stream().map(MoveView::of).toList());
    }
  }

  /** A puzzle, which starts after {@code ply} moves. */
  record PuzzleView(String position, int ply, List<String> solution) {}

  /** Finds a puzzle that takes about {@code level} turns of the winner's own. */
  static PuzzleView puzzle(Position start, int level, Budget budget) {
    int turn = stonesPerTurn(start);
    // One move, and then a turn of each side for every further level. In misère the loser ends it.
    int own = 1 + 2 * turn * (level - 1);
    int plies = Puzzles.whyNone(start, own).isPresent() ? own + turn : own;
    // Under rules that do not say, that length may be impossible, so the next is tried too.
    Budget half = budget.withTime(budget.timeLimit().orElseThrow().dividedBy(2));
    return Stream.of(plies, plies + 1)
        .flatMap(length -> Puzzles.find(start, length, half).limit(1))
        .findFirst()
        .map(
            it ->
                new PuzzleView(it.position().toString(), it.position().ply(), names(it.solution())))
        .orElseThrow(
            () -> new Refusal(404, "no puzzle was found in time; try another level, size or game"));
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

  record StudyView(String verdict, String favours) {}

  /** The score is White's. */
  record OpeningView(String position, double score) {}

  record OpeningsView(List<OpeningView> openings) {}

  static StudyView study(Position game, Budget budget) {
    Study study = Examiner.create().study(game, budget);
    return new StudyView(study.verdict(), study.favours().toString());
  }

  static OpeningsView openings(Position game, int plies, Budget budget) {
    return new OpeningsView(
        Examiner.create().openings(game, plies, OPENINGS, budget).stream()
            .map(opening -> new OpeningView(opening.position().toString(), opening.score()))
            .toList());
  }
}
