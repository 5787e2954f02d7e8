package io.github.ferdos.classics;

import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.ShapeVariant;
import io.github.ferdos.core.Size;

/** The variant {@code tictactoe}: three in a row on 3x3. Black, which is drawn as X, starts. */
public final class TicTacToe extends ShapeVariant {
  /** Creates the variant. */
  public TicTacToe() {
    super(
        "tictactoe",
        "Make three in a row; X starts.",
        Size.of(3),
        ShapeRules.make(Shape.line(3)).withBlackFirst());
  }
}
