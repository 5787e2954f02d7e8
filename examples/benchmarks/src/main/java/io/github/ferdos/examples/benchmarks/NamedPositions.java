package io.github.ferdos.examples.benchmarks;

import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;

/** The positions that benchmarks name in their parameters. */
final class NamedPositions {
  private NamedPositions() {}

  static Position parse(String line) {
    Variants variants = Variants.load();
    for (Variant inCode : CodeGames.all()) {
      variants = variants.with(inCode);
    }
    return Position.parse(line, variants);
  }
}
