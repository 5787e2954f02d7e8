/**
 * Players and the solver.
 *
 * <pre>{@code
 * Position game = Variants.load().get("normal").start();
 * Move move = Strategies.mcts().choose(game, Budget.time(Duration.ofMillis(100)));
 * Solution solution = Solver.create().solve(game, Budget.unlimited());
 * System.out.println(solution.value()); // prints white wins in 11 plies
 * }</pre>
 *
 * <p>{@link Strategies} has the built-in players. To write your own, see {@link Evaluator} and
 * {@link Strategy}. {@link Hint}, {@link Review} and {@link Puzzles} help people to learn.
 */
@NullMarked
package io.github.ferdos.ai;

import org.jspecify.annotations.NullMarked;
