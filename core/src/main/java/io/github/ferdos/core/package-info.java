/** The game: boards, moves, rules and positions. Start at {@link Variants} and {@link Position}. */
@NullMarked
package io.github.ferdos.core;

import org.jspecify.annotations.NullMarked;
