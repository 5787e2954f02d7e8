/**
 * The game: boards, moves, rules and positions.
 *
 * <pre>{@code
 * Position game = Variants.load().get("normal").start().play("a1 e5 a3 e4 c1 e3");
 * Position end = game.play("c3");
 * System.out.println(end.outcome().orElseThrow()); // prints white wins: a1 a3 c1 c3
 * }</pre>
 *
 * <p>{@link Variants} finds a {@link Ruleset} by name, which starts a {@link Position}. To write a
 * game of your own, see {@link Rules} and {@link Cells}.
 */
@NullMarked
package io.github.ferdos.core;

import org.jspecify.annotations.NullMarked;
