/**
 * Pictures of positions, as SVG or on a canvas of your own. Nothing here needs {@code
 * java.desktop}.
 *
 * <pre>{@code
 * String svg = Picture.of(game).withMark(Cell.parse("c3"), Mark.CIRCLE).toSvg();
 * }</pre>
 */
@NullMarked
package io.github.ferdos.core.picture;

import org.jspecify.annotations.NullMarked;
