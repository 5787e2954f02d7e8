package io.github.ferdos.ai.model;

import io.github.ferdos.core.Colour;

/** Colours as array indexes. */
final class Sides {
  static final int WHITE = 0;
  static final int BLACK = 1;

  private Sides() {}

  static int of(Colour colour) {
    return colour == Colour.WHITE ? WHITE : BLACK;
  }
}
