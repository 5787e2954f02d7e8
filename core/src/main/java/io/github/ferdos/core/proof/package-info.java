/**
 * Checks proofs of a game's result, by its rules and their symmetry alone.
 *
 * <pre>{@code
 * try (Reader text = Files.newBufferedReader(file)) {
 *   Optional<Colour> winner = Proof.verify(text, Variants.load()).winner();
 * }
 * }</pre>
 */
@NullMarked
package io.github.ferdos.core.proof;

import org.jspecify.annotations.NullMarked;
