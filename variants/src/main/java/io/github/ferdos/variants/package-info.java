/**
 * The built-in variants. They are found like any plug-in, or used directly.
 *
 * <pre>{@code
 * Position byName = Variants.load().get("misere").start();
 * Position direct = Ruleset.of(new Misere()).start();
 * System.out.println(byName.equals(direct)); // prints true
 * }</pre>
 */
@NullMarked
package io.github.ferdos.variants;

import org.jspecify.annotations.NullMarked;
