/** Players and the solver. Start at {@link Strategies}, {@link Strategy} and {@link Solver}. */
@NullMarked
package io.github.ferdos.ai;

import org.jspecify.annotations.NullMarked;
