package io.github.ferdos.ai;

import static java.util.Objects.requireNonNull;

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

  /** Releases what the strategy holds. By default, and for the built-in ones, there is no need. */
  @Override
  default void close() {}
}
