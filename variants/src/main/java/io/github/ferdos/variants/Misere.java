package io.github.ferdos.variants;

import io.github.ferdos.core.Options;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Variant;

/** The variant {@code misere}: the first to make a rectangle loses. Immutable and thread-safe. */
public final class Misere implements Variant {
  /** Creates the variant. */
  public Misere() {}

  @Override
  public String id() {
    return "misere";
  }

  @Override
  public String description() {
    return "The first to make a rectangle loses.";
  }

  @Override
  public Rules rules(Options options) {
    return RectangleRules.misere();
  }
}
