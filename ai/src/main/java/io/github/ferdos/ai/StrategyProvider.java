package io.github.ferdos.ai;

import static java.util.Objects.requireNonNull;

import io.github.ferdos.core.Options;
import io.github.ferdos.core.Plugin;
import io.github.ferdos.core.Position;
import java.util.function.Supplier;

/**
 * A named factory of players: the service that {@link Strategies} finds. To be found, a provider
 * needs a public no-argument constructor and a line in {@code
 * META-INF/services/io.github.ferdos.ai.StrategyProvider}, or a {@code provides} clause.
 *
 * <p>Implementations must be thread-safe; the strategies that they create need not be.
 */
public interface StrategyProvider extends Plugin {
  /** Returns a provider with no options. */
  static StrategyProvider of(String id, Supplier<? extends Strategy> factory) {
    requireNonNull(id);
    requireNonNull(factory);
    return new StrategyProvider() {
      @Override
      public String id() {
        return id;
      }

      @Override
      public Strategy create(Options options) {
        return factory.get();
      }
    };
  }

  /** Returns a new player for these options, which have been checked against {@link #options}. */
  Strategy create(Options options);

  /**
   * Refuses a game that these options cannot play, such as with a model for another board. That
   * comes before any play, where a failure in a match is a forfeit. By default it refuses none.
   *
   * @throws IllegalArgumentException with the cause
   */
  default void checkPlayable(Options options, Position start) {}
}
