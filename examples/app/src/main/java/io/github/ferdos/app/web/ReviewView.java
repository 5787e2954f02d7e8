package io.github.ferdos.app.web;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Comparators;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Review;
import io.github.ferdos.ai.ReviewedMove;
import io.github.ferdos.app.text.ValueView;
import io.github.ferdos.core.Position;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game's moves, each with a verdict. The names are JSON keys. */
record ReviewView(List<MoveView> moves) {
  /** The winner is that of perfect play before the move. */
  record MoveView(
      int ply,
      String move,
      boolean mistake,
      boolean proved,
      @Nullable String better,
      String winner) {
    static MoveView of(ReviewedMove move) {
      return new MoveView(
          move.ply(),
          move.move().toString(),
          move.isMistake(),
          move.isProved(),
          move.better().map(hint -> hint.move().toString()).orElse(null),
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
