/** The Monte Carlo tree search. Not exported. */
@NullMarked
package io.github.ferdos.ai.tree;

import org.jspecify.annotations.NullMarked;
