package io.github.ferdos.examples.variant;

import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.ShapeVariant;
import io.github.ferdos.core.Size;

/** Another winning shape: a square, enlarged by any whole number. */
public final class Squares extends ShapeVariant {
  public Squares() {
    super(
        "squares",
        "Only a square whose sides follow the grid wins.",
        Size.of(5),
        ShapeRules.make(Shape.of("xx/xx").scaled()));
  }
}
