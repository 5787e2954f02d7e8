/** Plays the solver's results out into moves, as proofs that need no search to check. */
@NullMarked
package io.github.ferdos.ai.search.proof;

import org.jspecify.annotations.NullMarked;
