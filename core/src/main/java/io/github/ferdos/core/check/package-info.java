/**
 * The contract that {@link io.github.ferdos.core.Rules} must keep, as a check for any test
 * framework.
 *
 * <pre>{@code
 * Rules rules =
 *     (board, move, mover) -> board.rectangleAt(move.cell()).map(r -> Outcome.win(mover, r));
 * RulesContract.of(Variant.of("mine", rules)).check();
 * }</pre>
 */
@NullMarked
package io.github.ferdos.core.check;

import org.jspecify.annotations.NullMarked;
