/**
 * Pictures of positions, as SVG or on a canvas of your own. Nothing here needs {@code
 * java.desktop}.
 *
 * <pre>{@code
 * Position game = Variants.load().get("normal").start().play("c3 b2");
 * String svg = Picture.of(game).withMark(Cell.parse("c2"), Mark.CIRCLE).toSvg();
 * }</pre>
 */
@NullMarked
package io.github.ferdos.core.picture;

import org.jspecify.annotations.NullMarked;
