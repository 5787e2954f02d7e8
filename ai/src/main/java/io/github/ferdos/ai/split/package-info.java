/**
 * Spreads one solve over many processes. Jobs and answers are text, for any scheduler to carry.
 *
 * <pre>{@code
 * SplitSolve split = SplitSolve.of(Variants.load().get("normal").start());
 * Solver solver = Solver.create();
 * while (!split.isSettled()) {
 *   for (Job job : split.jobs()) {
 *     split.add(job.run(solver, Budget.steps(1_000_000)));
 *   }
 * }
 * }</pre>
 */
@NullMarked
package io.github.ferdos.ai.split;

import org.jspecify.annotations.NullMarked;
