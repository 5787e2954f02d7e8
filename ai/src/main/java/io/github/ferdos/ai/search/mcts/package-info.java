/** The Monte Carlo tree search. Not exported. */
@NullMarked
package io.github.ferdos.ai.search.mcts;

import org.jspecify.annotations.NullMarked;
