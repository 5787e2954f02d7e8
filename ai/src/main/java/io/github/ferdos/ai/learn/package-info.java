/**
 * Training data for a {@link io.github.ferdos.ai.Network}. {@link
 * io.github.ferdos.ai.learn.SelfPlay} makes examples, and {@link
 * io.github.ferdos.ai.learn.NpzWriter} writes them for NumPy.
 *
 * <pre>{@code
 * Position start = Variants.load().get("misere").start();
 * List<Example> examples = new ArrayList<>();
 * SelfPlay.builder(start, Strategies::mcts).build().play(2, Budget.steps(50), examples::add);
 * }</pre>
 */
@NullMarked
package io.github.ferdos.ai.learn;

import org.jspecify.annotations.NullMarked;
