package io.github.ferdos.core.record;

import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import org.jspecify.annotations.Nullable;

/**
 * The variants that a record may name, and what to assume where it leaves something open.
 *
 * @param given the rules that the caller gave, if any
 * @param forAnyGame whether they hold even where SGF's GM names another game
 */
record Defaults(
    Variants variants,
    @Nullable Ruleset given,
    boolean forAnyGame,
    @Nullable Size size,
    @Nullable Colour toMove) {
  Ruleset ruleset() {
    return given == null ? variants.get("normal") : given;
  }

  Size sizeOr(Size usual) {
    return size == null ? usual : size;
  }

  Defaults withRuleset(Ruleset ruleset, boolean always) {
    return new Defaults(variants, ruleset, always, size, toMove);
  }

  Defaults withSize(Size sides) {
    return new Defaults(variants, given, forAnyGame, sides, toMove);
  }

  Defaults withMover(Colour side) {
    return new Defaults(variants, given, forAnyGame, size, side);
  }
}
