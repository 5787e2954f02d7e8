package io.github.ferdos.ai;

import com.google.common.primitives.Doubles;
import io.github.ferdos.ai.knowledge.Proved;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.Judgement;
import io.github.ferdos.core.record.Mark;
import io.github.ferdos.core.record.Note;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@link Review} says of one move. Immutable and thread-safe. */
public final class ReviewedMove {
  private final Position after;
  private final Outlook offered;
  private final Outlook kept;
  private final boolean proved;
  private final @Nullable Hint better;
  private final @Nullable Move longer;

  /** Takes the mover's outlook before the move and after it, and any better or longer move. */
  ReviewedMove(
      Position after,
      Outlook offered,
      Outlook kept,
      boolean proved,
      @Nullable Hint better,
      @Nullable Move longer) {
    this.after = after;
    this.offered = offered;
    this.kept = kept;
    this.proved = proved;
    this.better = better;
    this.longer = longer;
  }

  /** Returns the move's number in the game, from 1. */
  public int ply() {
    return after.ply();
  }

  /** Returns the position before the move. */
  public Position before() {
    return after.undo();
  }

  /** Returns the position after the move, where a record keeps the move's note. */
  public Position after() {
    return after;
  }

  /** Returns the move. */
  public Move move() {
    return after.lastMove().orElseThrow();
  }

  /**
   * Returns whether the move made the mover's result worse: a win into a draw or a loss, or a draw
   * into a loss. A slower win or a quicker loss is no mistake.
   */
  public boolean isMistake() {
    return better != null;
  }

  /** Returns whether {@link #isMistake} is exact, and not an estimate. */
  public boolean isProved() {
    return proved;
  }

  /** Returns a better move and the reason for it, if and only if this one is a mistake. */
  public Optional<Hint> better() {
    return Optional.ofNullable(better);
  }

  /**
   * Returns a move that holds out more than twice as long, if the game was lost already and this
   * move loses within seven more plies, as one that ignores a threat does. Such a move is no
   * mistake. {@link Review#proofs} looks for none.
   */
  public Optional<Move> longerDefence() {
    return Optional.ofNullable(longer);
  }

  /** Returns who wins before the move, as far as that was proved. It has no number of plies. */
  public Value valueBefore() {
    return Value.of(offered);
  }

  /** Returns who wins after the move, as far as that was proved. It has no number of plies. */
  public Value valueAfter() {
    return Value.of(kept);
  }

  /**
   * Returns the mover's expected result before the move, from -1 for a loss to 1 for a win. It is
   * exactly -1, 0 or 1 where the {@link #valueBefore} is known.
   */
  public double scoreBefore() {
    return offered.score();
  }

  /** As {@link #scoreBefore}, after the move and still for its mover. */
  public double scoreAfter() {
    return kept.score();
  }

  /**
   * Returns a note on a mistake, for a record or a picture of the position {@link #after} it: the
   * judgement {@code ?} if it is proved or {@code ?!} if estimated, English sentences on the harm
   * and the better move, and a circle on that move's cell. For any other move the note is empty.
   */
  public Note note() {
    return better == null
        ? Note.empty()
        : Note.of(harm() + " Instead, " + better + ".")
            .withJudgement(proved ? Judgement.BAD : Judgement.DOUBTFUL)
            .withMark(better.move().cell(), Mark.CIRCLE);
  }

  /** {@code ReviewNotes} knows a review's notes by these sentences. */
  private String harm() {
    if (!proved) {
      return "This looks like a mistake.";
    }
    if (offered.low() < Proved.WIN) {
      return "This loses a game that could be held.";
    }
    if (kept.high() == Proved.LOSS) {
      return "This turns a win into a loss.";
    }
    return Value.of(kept).isDraw() ? "This turns a win into a draw." : "This gives up a win.";
  }

  /** Returns the number, the move and any comment, such as {@code 6. d3? This turns a win …}. */
  @Override
  public String toString() {
    Note note = note();
    String verdict = note.judgement().map(sign -> sign.symbol() + " " + note.comment()).orElse("");
    return ply() + ". " + before().notation(move()) + verdict;
  }

  /**
   * What one side can expect of a position.
   *
   * @param low the worst result that has not been ruled out: a loss, a draw or a win
   * @param high the best such result
   * @param score the expected result, which is kept between the two
   */
  record Outlook(Colour side, int low, int high, double score) {
    Outlook {
      score = Doubles.constrainToRange(score, low, high) + 0.0; // The sum is never a negative zero.
    }

    /** Returns the same outlook, for either side. */
    Outlook seenBy(Colour viewer) {
      return viewer == side ? this : new Outlook(viewer, -high, -low, -score);
    }

    /** Returns this outlook, given that some move is proved to reach a result. */
    Outlook atLeast(int result) {
      return new Outlook(side, Math.max(low, result), high, score);
    }

    /** Returns this outlook, given that no move is better than a result. */
    Outlook atMost(int result) {
      return new Outlook(side, low, Math.min(high, result), score);
    }
  }
}
