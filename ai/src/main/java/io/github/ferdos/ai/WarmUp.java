package io.github.ferdos.ai;

import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import java.util.List;

/**
 * Loads a search's classes before any clock runs. Loading takes tens of milliseconds, which would
 * leave a JVM's first move no steps of a short budget, and make it late as well.
 */
final class WarmUp {
  /** Enough to value a leaf and to expand one. */
  private static final Budget BUDGET = Budget.steps(8).withSeed(0);

  private WarmUp() {}

  static void run(Strategy player) {
    for (Rules rules : List.of(RectangleRules.normal(), RectangleRules.misere())) {
      player.choose(Ruleset.of(Variant.of("warm-up", rules)).start(Size.of(5)), BUDGET);
    }
  }
}
