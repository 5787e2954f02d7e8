/**
 * The contract that a {@link io.github.ferdos.ai.Strategy} must keep, as a check for any test
 * framework.
 *
 * <pre>{@code
 * Strategy first = (position, budget) -> position.legalMoves().get(0);
 * StrategyContract.of(() -> first).check();
 * }</pre>
 */
@NullMarked
package io.github.ferdos.ai.check;

import org.jspecify.annotations.NullMarked;
