package io.github.ferdos.examples.variant;

import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.ShapeVariant;
import io.github.ferdos.core.Size;

/** Fewer legal moves. A stretched square is any rectangle. */
public final class Gravity extends ShapeVariant {
  public Gravity() {
    super(
        "gravity",
        "Normal, but only the lowest empty cell of a column may be played.",
        Size.of(5),
        ShapeRules.make(Shape.of("xx/xx").stretched()).withGravity());
  }
}
