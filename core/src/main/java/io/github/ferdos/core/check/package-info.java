/**
 * The contract that {@link io.github.ferdos.core.Rules} must keep, as a check for any test
 * framework.
 */
@NullMarked
package io.github.ferdos.core.check;

import org.jspecify.annotations.NullMarked;
