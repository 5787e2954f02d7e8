/** The exact search behind the solver. Not exported. */
@NullMarked
package io.github.ferdos.ai.search.solver;

import org.jspecify.annotations.NullMarked;
