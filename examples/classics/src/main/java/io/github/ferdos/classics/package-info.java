/**
 * Well-known games. With this jar on the path, each is found by its id.
 *
 * <pre>{@code
 * Position game = Variants.load().get("gomoku").start().play("h8 i9");
 * System.out.println(game.toMove()); // prints black
 * }</pre>
 *
 * <p>Each is written with the public API alone, so it can be copied as the start of your own. All
 * are immutable and thread-safe.
 */
@NullMarked
package io.github.ferdos.classics;

import org.jspecify.annotations.NullMarked;
