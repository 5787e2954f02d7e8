package io.github.ferdos.core.record;

import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import org.jspecify.annotations.Nullable;

/**
 * The variants that a record may name, and what to assume where it leaves something open.
 *
 * @param chosen the rules that the caller asked for, if any
 */
record Defaults(
    Variants variants, @Nullable Ruleset chosen, @Nullable Size size, @Nullable Colour toMove) {
  Ruleset ruleset() {
    return chosen == null ? variants.get("normal") : chosen;
  }

  Size sizeOr(Size usual) {
    return size == null ? usual : size;
  }
}
