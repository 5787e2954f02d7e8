/** The search for even openings, which serves both books and the pie rule. Not exported. */
@NullMarked
package io.github.ferdos.ai.search.opening;

import org.jspecify.annotations.NullMarked;
