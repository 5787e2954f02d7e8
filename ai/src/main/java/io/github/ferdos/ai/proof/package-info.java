/** The exact search behind the solver. Not exported. */
@NullMarked
package io.github.ferdos.ai.proof;

import org.jspecify.annotations.NullMarked;
