package io.github.ferdos.variants;

import io.github.ferdos.core.Options;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Variant;

/** The variant {@code normal}: the first to make a rectangle wins. Immutable and thread-safe. */
public final class Normal implements Variant {
  /** Creates the variant. */
  public Normal() {}

  @Override
  public String id() {
    return "normal";
  }

  @Override
  public String description() {
    return "The first to make a rectangle wins.";
  }

  @Override
  public Rules rules(Options options) {
    return RectangleRules.normal();
  }
}
