/**
 * The contract that a {@link io.github.ferdos.ai.Strategy} must keep, as a check for any test
 * framework.
 */
@NullMarked
package io.github.ferdos.ai.check;

import org.jspecify.annotations.NullMarked;
