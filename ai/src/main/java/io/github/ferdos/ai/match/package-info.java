/**
 * Matches between players, with scores and ratings.
 *
 * <pre>{@code
 * Results results =
 *     Match.builder(Variants.load().get("normal").start())
 *         .player("greedy", Strategies::greedy)
 *         .player("random", Strategies::random)
 *         .games(20)
 *         .budget(Budget.steps(100).withSeed(1))
 *         .build()
 *         .play();
 * System.out.println(results.standings()); // prints [greedy, random]
 * }</pre>
 */
@NullMarked
package io.github.ferdos.ai.match;

import org.jspecify.annotations.NullMarked;
