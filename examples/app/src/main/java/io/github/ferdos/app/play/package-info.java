/** A game in the terminal. */
@NullMarked
package io.github.ferdos.app.play;

import org.jspecify.annotations.NullMarked;
