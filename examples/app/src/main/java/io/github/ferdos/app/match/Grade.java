package io.github.ferdos.app.match;

import static java.util.Comparator.comparingInt;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How well a player kept its wins. The components are JSON keys.
 *
 * @param won the moves that it made in won positions
 * @param thrown those of them after which the position was no longer won
 * @param ungraded its moves in positions too hard for the solver
 * @param example the earliest thrown win
 */
record Grade(long won, long thrown, long ungraded, @Nullable Blunder example) {
  static final Grade NONE = new Grade(0, 0, 0, null);

  /** A move that threw a win away, with the position before it as one line. */
  record Blunder(int game, int ply, String position, String move) {}

  Grade plus(Grade other) {
    return new Grade(
        won + other.won,
        thrown + other.thrown,
        ungraded + other.ungraded,
        Stream.of(example, other.example)
            .filter(Objects::nonNull)
            .min(comparingInt(Blunder::game).thenComparingInt(Blunder::ply))
            .orElse(null));
  }
}
