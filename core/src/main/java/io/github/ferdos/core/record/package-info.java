/**
 * Games with their players, results, notes and variations, kept as SGF.
 *
 * <pre>{@code
 * String sgf = GameRecord.of(game).withPlayer(Colour.WHITE, "mcts").toSgf();
 * Position again = RecordReader.of(Variants.load()).read(sgf).position();
 * }</pre>
 */
@NullMarked
package io.github.ferdos.core.record;

import org.jspecify.annotations.NullMarked;
