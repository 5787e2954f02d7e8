package io.github.ferdos.ai;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import io.github.ferdos.ai.internal.ReviewNotes;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The mistakes of a game, each with a better move: proved where the solver can, and estimated by a
 * tree search elsewhere. A game need not be finished.
 *
 * <pre>{@code
 * Review review = Review.of(record.position(), Budget.time(Duration.ofMillis(200)));
 * String sgf = review.annotate(record).toSgf();
 * }</pre>
 *
 * <p>A review works back from the last move, since what it proves there helps with the moves
 * before. Immutable and thread-safe.
 */
public final class Review {
  private final List<ReviewedMove> moves;
  private final boolean complete;

  private Review(Position game, List<ReviewedMove> moves) {
    this.moves = moves;
    complete = moves.size() == game.ply();
  }

  /**
   * Reviews the moves that led to a position. The budget is for each position that is searched:
   * those of the game, and one more wherever an estimated mistake or a lost side's move is checked.
   * The solver has half of it, and a tree search the other half if that proves too little. If the
   * budget is cancelled or the thread interrupted, the review has only the moves that it had
   * finished.
   */
  public static Review of(Position game, Budget budget) {
    return of(game, budget, move -> {});
  }

  /**
   * As {@link #of(Position, Budget)}, and shows a watcher each move as soon as it is reviewed, the
   * last move first. The watcher runs on the calling thread, and whatever it throws ends the
   * review.
   */
  public static Review of(Position game, Budget budget, Consumer<? super ReviewedMove> watcher) {
    requireNonNull(watcher);
    ImmutableList.Builder<ReviewedMove> moves = ImmutableList.builder();
    Reviewer.backwards(game, budget, /* estimates= */ true)
        .forEachOrdered(
            move -> {
              moves.add(move);
              watcher.accept(move);
            });
    return new Review(game, moves.build().reverse());
  }

  /**
   * Reviews with the solver alone, which has the whole budget for each position. The stream is
   * lazy, and serves one thread. It starts with the last move, and ends where the solver first
   * fails, so each of its moves has a known value before it and after it.
   */
  public static Stream<ReviewedMove> proofs(Position game, Budget budget) {
    return Reviewer.backwards(game, budget, /* estimates= */ false);
  }

  /** Returns the moves in the order in which they were played. */
  public List<ReviewedMove> moves() {
    return moves;
  }

  /** Returns the mistakes among the {@link #moves}. */
  public List<ReviewedMove> mistakes() {
    return moves.stream().filter(ReviewedMove::isMistake).toList();
  }

  /** Returns whether every move was reviewed, which is so unless the review was cancelled. */
  public boolean isComplete() {
    return complete;
  }

  /**
   * Returns a record of the game in which each mistake has its {@linkplain ReviewedMove#note note},
   * and the better move as a variation. They replace what an earlier review wrote of these {@link
   * #moves}. All that a person wrote stays: comments, judgements, marks, and any variation that
   * they added, extended or annotated.
   *
   * @throws IllegalArgumentException if the record has other rules or another start
   */
  public GameRecord annotate(GameRecord record) {
    GameRecord annotated = record;
    for (ReviewedMove move : moves) {
      annotated = ReviewNotes.remove(annotated, move.after());
      if (move.isMistake()) {
        annotated =
            ReviewNotes.add(
                annotated, move.after(), move.note(), move.better().orElseThrow().move());
      }
    }
    return annotated;
  }

  @Override
  public String toString() {
    return moves.toString();
  }
}
