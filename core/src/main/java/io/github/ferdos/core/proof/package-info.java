/**
 * Checks proofs of a game's result, by its rules and their symmetry alone.
 *
 * <pre>{@code
 * StringBuilder text = new StringBuilder();
 * Solver.create().prove(Variants.load().get("normal").start(), Budget.unlimited(), text);
 * Proof proof = Proof.verify(new java.io.StringReader(text.toString()), Variants.load());
 * System.out.println(proof); // prints normal 5x5: white wins
 * }</pre>
 */
@NullMarked
package io.github.ferdos.core.proof;

import org.jspecify.annotations.NullMarked;
