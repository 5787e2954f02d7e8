package io.github.ferdos.app.web;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.ferdos.app.web.GameView.texts;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import io.github.ferdos.ai.Analysis;
import io.github.ferdos.ai.Analysis.RatedMove;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Hint;
import io.github.ferdos.ai.Mcts;
import io.github.ferdos.ai.Puzzle;
import io.github.ferdos.ai.Puzzles;
import io.github.ferdos.ai.Review;
import io.github.ferdos.ai.ReviewedMove;
import io.github.ferdos.app.text.AnalysisText;
import io.github.ferdos.app.text.Goal;
import io.github.ferdos.app.text.ValueView;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.ShapeRules;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The searches that teach, and their answers. The records' names are JSON keys. */
final class Lessons {
  record HintView(String move, String reason, String text, List<String> cells) {}

  record AnalysisView(double score, List<String> line, long steps, List<RatedView> moves) {}

  record RatedView(String move, double score, long visits, @Nullable String proved) {}

  record ReviewView(List<ReviewedView> moves) {}

  record ReviewedView(
      int ply,
      String move,
      boolean mistake,
      boolean proved,
      @Nullable String better,
      String winner) {}

  record PuzzleView(String position, int ply, List<String> solution) {}

  private Lessons() {}

  static HintView hint(Position game, Budget budget) {
    checkArgument(!game.isOver(), "the game is over, so there is no hint");
    Hint hint = Hint.of(game, budget);
    return new HintView("" + hint.move(), "" + hint.reason(), "" + hint, texts(hint.cells()));
  }

  static AnalysisView analyse(Position game, Budget budget) {
    checkArgument(!game.isOver(), "the game is over, so there is nothing to analyse");
    Analysis analysis = Mcts.builder().build().analyse(game, budget);
    return new AnalysisView(
        analysis.score(),
        texts(analysis.line()),
        analysis.steps(),
        analysis.moves().stream().map(Lessons::view).toList());
  }

  /** Shares the budget's time among the positions, and leaves out the moves that it misses. */
  static ReviewView review(Position game, Budget budget) {
    Duration whole = budget.timeLimit().orElseThrow();
    // A move takes two searches if it looks like a mistake.
    Duration share = Comparators.min(whole.dividedBy(2L * game.ply() + 1), Duration.ofSeconds(1));
    Stopwatch watch = Stopwatch.createStarted();
    Budget each =
        budget
            .withTime(share)
            .withCancellation(() -> budget.isCancelled() || watch.elapsed().compareTo(whole) > 0);
    return new ReviewView(Review.of(game, each).moves().stream().map(Lessons::view).toList());
  }

  /** Finds a puzzle that takes about {@code level} turns of the winner's own. */
  static PuzzleView puzzle(Position start, int level, Budget budget) {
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
        "" + puzzle.position(), puzzle.position().ply(), texts(puzzle.solution()));
  }

  private static RatedView view(RatedMove move) {
    return new RatedView(
        "" + move.move(), move.score(), move.visits(), AnalysisText.proof(move).orElse(null));
  }

  private static ReviewedView view(ReviewedMove move) {
    String better = move.better().map(hint -> "" + hint.move()).orElse(null);
    return new ReviewedView(
        move.ply(),
        "" + move.move(),
        move.isMistake(),
        move.isProved(),
        better,
        ValueView.of(move.valueBefore()).winner());
  }
}
