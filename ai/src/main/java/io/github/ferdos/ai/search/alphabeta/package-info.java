/** The depth-limited search, whose leaves an evaluator values. */
@NullMarked
package io.github.ferdos.ai.search.alphabeta;

import org.jspecify.annotations.NullMarked;
