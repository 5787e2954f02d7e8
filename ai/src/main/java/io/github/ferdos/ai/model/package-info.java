/** What the searches know about a game: bounds, good moves, keys and playouts. Not exported. */
@NullMarked
package io.github.ferdos.ai.model;

import org.jspecify.annotations.NullMarked;
