package io.github.ferdos.variants;

import io.github.ferdos.core.Option;
import io.github.ferdos.core.Options;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Variant;
import java.util.List;

/**
 * The variant {@code handicap}: Black places white and black stones in turn, and then White starts
 * a normal game. The option {@code stones}, from 1 to 3 and 2 by default, says how many of each
 * colour. Immutable and thread-safe.
 */
public final class Handicap implements Variant {
  private static final Option<Integer> STONES = Option.integer("stones", 2, 1, 3);

  /** Creates the variant. */
  public Handicap() {}

  @Override
  public String id() {
    return "handicap";
  }

  @Override
  public String description() {
    return "Black first places stones of both colours; then the first to make a rectangle wins.";
  }

  @Override
  public List<Option<?>> options() {
    return List.of(STONES);
  }

  @Override
  public Rules rules(Options options) {
    return RectangleRules.normal().withSetUpStones(options.get(STONES));
  }
}
