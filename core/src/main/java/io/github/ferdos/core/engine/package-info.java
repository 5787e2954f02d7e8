/**
 * The engines: stones, turns, play, undo, outcomes and random playouts, all in numbers. They know
 * nothing of good or bad moves. Exported only to the {@code ai} module.
 */
@NullMarked
package io.github.ferdos.core.engine;

import org.jspecify.annotations.NullMarked;
