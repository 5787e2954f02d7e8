/**
 * Games with their players, results, notes and variations, kept as SGF.
 *
 * <pre>{@code
 * Position game = Variants.load().get("normal").start().play("c3 b2");
 * String sgf = GameRecord.of(game).withPlayer(Colour.WHITE, "mcts").toSgf();
 * GameRecord again = RecordReader.of(Variants.load()).read(sgf);
 * System.out.println(again.position()); // prints normal 5x5 c3 b2
 * }</pre>
 */
@NullMarked
package io.github.ferdos.core.record;

import org.jspecify.annotations.NullMarked;
