package io.github.ferdos.ai;

import io.github.ferdos.ai.ReviewedMove.Outlook;
import io.github.ferdos.ai.knowledge.Proved;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.ai.search.solver.Query.Bounds;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.internal.Effects;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What perfect play leads to, as far as it has been proved: a win, a draw, or unknown. It is never
 * a guess. Immutable and thread-safe.
 */
public final class Value {
  static final Value UNKNOWN = new Value(false, null, OptionalInt.empty());
  static final Value DRAW = new Value(true, null, OptionalInt.empty());

  private final boolean known;
  private final @Nullable Colour winner;
  private final OptionalInt plies;

  private Value(boolean known, @Nullable Colour winner, OptionalInt plies) {
    this.known = known;
    this.winner = winner;
    this.plies = plies;
  }

  static Value win(Colour winner, OptionalInt plies) {
    return new Value(true, winner, plies);
  }

  /** Returns what bounds on the score of the side to move come to. */
  static Value of(Position position, Bounds bounds) {
    if (!bounds.decidesWinner()) {
      return UNKNOWN;
    }
    if (bounds.low() == Scores.DRAW) {
      return DRAW;
    }
    Colour winner = bounds.low() > 0 ? position.toMove() : position.toMove().opposite();
    int plies = Scores.end(bounds.low()) - Effects.clockAt(position);
    return win(winner, bounds.isExact() ? OptionalInt.of(plies) : OptionalInt.empty());
  }

  /** Returns the value of a side's result: a loss, a draw or a win. */
  static Value of(Colour side, int result) {
    return result == Proved.DRAW
        ? DRAW
        : win(result == Proved.WIN ? side : side.opposite(), OptionalInt.empty());
  }

  static Value of(Outlook outlook) {
    return outlook.low() == outlook.high() ? of(outlook.side(), outlook.low()) : UNKNOWN;
  }

  /** Returns a side's outlook, with a guess at the score in case this value is unknown. */
  Outlook outlook(Colour side, double score) {
    int result = winner == null ? Proved.DRAW : winner == side ? Proved.WIN : Proved.LOSS;
    return known
        ? new Outlook(side, result, result, result)
        : new Outlook(side, Proved.LOSS, Proved.WIN, score);
  }

  static Value ofFinished(Position position) {
    return position.winner().map(winner -> win(winner, OptionalInt.of(0))).orElse(DRAW);
  }

  /** Returns whether a win or a draw was proved. */
  public boolean isKnown() {
    return known;
  }

  /** Returns whether a draw was proved. */
  public boolean isDraw() {
    return known && winner == null;
  }

  /** Returns the side that wins, or nothing for a draw or an unknown result. */
  public Optional<Colour> winner() {
    return Optional.ofNullable(winner);
  }

  /**
   * Returns the moves left, the last one included, when the winner hurries and the loser delays.
   * There is no number for a draw, or when it was not asked for or not reached.
   */
  public OptionalInt plies() {
    return plies;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Value that
        && known == that.known
        && winner == that.winner
        && plies.equals(that.plies);
  }

  @Override
  public int hashCode() {
    return Objects.hash(known, winner, plies);
  }

  /**
   * Returns {@code white wins in 11 plies}, {@code white wins}, {@code draw} or {@code unknown}.
   */
  @Override
  public String toString() {
    if (winner == null) {
      return known ? "draw" : "unknown";
    }
    int left = plies.orElse(0);
    return winner + " wins" + (left == 0 ? "" : " in " + left + (left == 1 ? " ply" : " plies"));
  }
}
