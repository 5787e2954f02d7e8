package io.github.ferdos.classics;

import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.ShapeVariant;
import io.github.ferdos.core.Size;

/** The variant {@code connect-four}: four in a row under gravity, on 7x6. White starts. */
public final class ConnectFour extends ShapeVariant {
  /** Creates the variant. */
  public ConnectFour() {
    super(
        "connect-four",
        "Drop stones into the columns, and make four in a row.",
        Size.of(7, 6),
        ShapeRules.make(Shape.line(4)).withGravity());
  }
}
