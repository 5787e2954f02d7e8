package io.github.ferdos.examples.benchmarks;

import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;

/** The positions that benchmarks name in their parameters. */
final class NamedPositions {
  /** The normal game as a user would write it, which gets the general engine. */
  private static final Variant OWN =
      Variant.of(
          "own",
          (board, move, mover) -> board.rectangleAt(move.cell()).map(r -> Outcome.win(mover, r)));

  private NamedPositions() {}

  static Position parse(String line) {
    return Position.parse(line, Variants.load().with(OWN));
  }
}
