package io.github.ferdos.core;

import static java.util.Objects.requireNonNull;

import java.util.Optional;

/**
 * A named game: the service that {@link Variants} finds. To be found, a variant needs a public
 * no-argument constructor and a line in {@code META-INF/services/io.github.ferdos.core.Variant}, or
 * a {@code provides} clause. To use one directly, pass it to {@link Ruleset#of(Variant)}.
 *
 * <p>{@link SimpleVariant} is a short way to write one. Implementations must be thread-safe.
 */
public interface Variant extends Plugin {
  /** Returns a variant with these rules and no options, whose default size is 5x5. */
  static Variant of(String id, Rules rules) {
    return of(id, Size.of(5), rules);
  }

  /** Returns a variant with this default size, these rules and no options. */
  static Variant of(String id, Size defaultSize, Rules rules) {
    requireNonNull(id);
    requireNonNull(defaultSize);
    requireNonNull(rules);
    return new Variant() {
      @Override
      public String id() {
        return id;
      }

      @Override
      public Rules rules(Options options) {
        return rules;
      }

      @Override
      public Size defaultSize() {
        return defaultSize;
      }

      @Override
      public String toString() {
        return id;
      }
    };
  }

  /** Returns the rules for these options, which have been checked against {@link #options}. */
  Rules rules(Options options);

  /** Returns the size used when none is asked for; by default, 5x5. */
  default Size defaultSize() {
    return Size.of(5);
  }

  /** Returns how the game's own players write and draw it. */
  default Conventions conventions() {
    return Conventions.DEFAULT;
  }

  /**
   * Returns a line to show beside the board, such as {@code Pairs captured: White 2, Black 1}; by
   * default, none.
   */
  default Optional<String> status(Board board) {
    return Optional.empty();
  }

  /**
   * Returns whether pictures draw the cells as hexagons; by default, they are squares. A hexagon
   * touches the cells at (±1, 0), (0, ±1), (+1, −1) and (−1, +1). Cells that are blocked
   * {@linkplain Rules#start at the start} are not drawn. The rules do not change.
   */
  default boolean isHexagonal() {
    return false;
  }

  /**
   * Returns the side in whose colour pictures draw the top and bottom edges, as for Hex. The other
   * side then has the left and right. By default no edge is coloured.
   */
  default Optional<Colour> ownerOfTopAndBottom() {
    return Optional.empty();
  }
}
