/**
 * Training data for a {@link io.github.ferdos.ai.Network}. {@link
 * io.github.ferdos.ai.learn.SelfPlay} makes examples, and {@link
 * io.github.ferdos.ai.learn.NpzWriter} writes them for NumPy.
 */
@NullMarked
package io.github.ferdos.ai.learn;

import org.jspecify.annotations.NullMarked;
