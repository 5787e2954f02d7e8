/**
 * The built-in variants. They are found like any plug-in, or used directly through {@code
 * Ruleset.of(new Misere())}.
 */
@NullMarked
package io.github.ferdos.variants;

import org.jspecify.annotations.NullMarked;
