/** Drawings of shapes, their copies on a board, and their names. Not exported. */
@NullMarked
package io.github.ferdos.core.shape;

import org.jspecify.annotations.NullMarked;
