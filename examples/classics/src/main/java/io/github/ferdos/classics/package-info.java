/**
 * Well-known games. With this jar on the path, {@code Variants.load().get("gomoku")} finds one by
 * its id. Each is written with the public API alone, so it can be copied as the start of your own.
 * All are immutable and thread-safe.
 */
@NullMarked
package io.github.ferdos.classics;

import org.jspecify.annotations.NullMarked;
