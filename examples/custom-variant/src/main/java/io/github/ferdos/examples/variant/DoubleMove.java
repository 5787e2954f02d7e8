package io.github.ferdos.examples.variant;

import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.ShapeVariant;
import io.github.ferdos.core.Size;

/** Turns that do not alternate: White, Black, Black, White, White and so on. */
public final class DoubleMove extends ShapeVariant {
  public DoubleMove() {
    super(
        "double",
        "Normal, but after White's first stone each side places two a turn.",
        Size.of(5),
        ShapeRules.make(Shape.of("xx/xx").stretched()).withStonesPerTurn(2));
  }
}
