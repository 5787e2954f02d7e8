/**
 * Matches between players, with scores and ratings. Start at {@link
 * io.github.ferdos.ai.match.Match}.
 */
@NullMarked
package io.github.ferdos.ai.match;

import org.jspecify.annotations.NullMarked;
