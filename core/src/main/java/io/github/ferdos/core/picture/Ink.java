package io.github.ferdos.core.picture;

import io.github.ferdos.core.Colour;

/** Every colour in a picture. They are few, so that all their blends fit in a GIF's palette. */
enum Ink {
  WOOD(0xe9c98a),
  GRID(0x8a6d3b),
  BLACK(0x1c1c1c),
  WHITE(0xfcfcf8),
  DECIDING(0xd1242f),
  LAST_MOVE(0x0b62d6);

  final int rgb;

  Ink(int rgb) {
    this.rgb = rgb;
  }

  static Ink of(Colour colour) {
    return colour == Colour.WHITE ? WHITE : BLACK;
  }
}
