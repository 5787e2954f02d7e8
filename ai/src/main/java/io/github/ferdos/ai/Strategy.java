package io.github.ferdos.ai;

import static java.util.Objects.requireNonNull;

import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.Optional;

/**
 * A player. It has one method, so a lambda will do:
 *
 * <pre>{@code
 * Strategy first = (position, budget) -> position.legalMoves().get(0);
 * }</pre>
 *
 * <p>An instance serves one caller at a time and may keep a tree, a table or a process between
 * moves, so give each game its own; the built-in players may be shared. Given the same calls, seeds
 * and step limits, a fresh instance on one thread makes the same moves.
 */
@FunctionalInterface
public interface Strategy extends AutoCloseable {
  /**
   * Returns a legal move. A strategy that searches calls {@link Budget#start} and stops when the
   * {@link Meter} says so. Out of budget, cancelled or interrupted, it still returns its best move
   * so far, and leaves the thread's interrupt flag as it is.
   *
   * @throws IllegalArgumentException if the game is over
   */
  Move choose(Position position, Budget budget);

  /**
   * Returns a move as {@link #choose} does, or nothing to resign the game. A match or a game calls
   * this, and a request for advice calls {@code choose}. By default the player never resigns.
   */
  default Optional<Move> chooseOrResign(Position position, Budget budget) {
    return Optional.of(requireNonNull(choose(position, budget), "it returned null for a move"));
  }

  /**
   * Returns a move of an opening under the pie rule, for whichever side is to move. The opponent
   * will then choose a side, so the best opening is an even one. By default it is the player's
   * {@linkplain #choose ordinary move}.
   *
   * @param plies how many this player has still to make before the choice, this one included
   * @throws IllegalArgumentException if the game is over
   */
  default Move chooseOpening(Position position, int plies, Budget budget) {
    return choose(position, budget);
  }

  /**
   * Makes the pie rule's choice in an unfinished game: returns whether this player takes the side
   * that moved first. By default it does not.
   *
   * @param first the side that moved first, which may or may not be the one to move now
   */
  default boolean swaps(Position position, Colour first, Budget budget) {
    return false;
  }

  /** Releases what the strategy holds. By default, and for the built-in ones, there is no need. */
  @Override
  default void close() {}
}
