package io.github.ferdos.examples.variant;

import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.ShapeVariant;
import io.github.ferdos.core.Size;

/** A shape to avoid, at any size and any angle. */
public final class Hip extends ShapeVariant {
  public Hip() {
    super(
        "hip",
        "Any square, tilted too, loses.",
        Size.of(5),
        ShapeRules.avoid(Shape.of("xx/xx").tilted()));
  }
}
