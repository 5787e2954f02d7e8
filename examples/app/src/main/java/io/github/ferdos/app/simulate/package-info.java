/** Uniformly random games, by the million. */
@NullMarked
package io.github.ferdos.app.simulate;

import org.jspecify.annotations.NullMarked;
