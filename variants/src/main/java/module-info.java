/** The normal, handicap and misère rules of the rectangle game, and games of any shape. */
module io.github.ferdos.variants {
  requires transitive io.github.ferdos.core;

  exports io.github.ferdos.variants;

  provides io.github.ferdos.core.Variant with
      io.github.ferdos.variants.Normal,
      io.github.ferdos.variants.Handicap,
      io.github.ferdos.variants.Misere,
      io.github.ferdos.variants.Shapes;
}
