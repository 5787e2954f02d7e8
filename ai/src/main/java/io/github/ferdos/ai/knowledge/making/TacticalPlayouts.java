package io.github.ferdos.ai.knowledge.making;

import static java.lang.Integer.numberOfTrailingZeros;

import io.github.ferdos.core.engine.Deck;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.engine.Patterns;
import io.github.ferdos.core.engine.ShapeEngine;
import io.github.ferdos.core.internal.Lcg;

/**
 * Playouts in which a side wins if it can and blocks if it must, and otherwise plays at random.
 * Under gravity it keeps out from under threats while it has a choice: the other side's would lose
 * the game, and its own would be blocked.
 */
final class TacticalPlayouts {
  private final ShapeEngine engine;
  private final Patterns patterns;
  private final short[] deck;
  private final int[] line;

  /** For each colour and column, the rows that are threats or were until they were filled. */
  private final int[][] threats = new int[2][Moves.LINES];

  // Masks of columns: for each colour, with a threat that is playable, or just above a playable
  // cell; and with any room.
  private final int[] playable = new int[2];
  private final int[] overhead = new int[2];
  private int open;

  private int dealt;
  private long random;

  TacticalPlayouts(ShapeEngine engine) {
    this.engine = engine;
    patterns = engine.patterns();
    deck = new Deck(engine).cells;
    line = new int[deck.length];
  }

  /** Returns the winner, or nobody. */
  int winner(long seed) {
    random = seed;
    dealt = 0;
    engine.threats(0, threats[0]);
    engine.threats(1, threats[1]);
    refresh((1 << engine.columns()) - 1);
    int winner = engine.goal().winnerByFullBoard();
    int length = 0;
    while (engine.clock() + length < engine.capacity()) {
      int side = engine.turns().mover(engine.clock() + length);
      if (playable[side] != 0) {
        winner = side;
        break;
      }
      int move = choose(side);
      put(move);
      line[length++] = move;
    }
    while (length > 0) {
      engine.take(line[--length]);
    }
    return winner;
  }

  private int choose(int side) {
    if (playable[side ^ 1] != 0) {
      int column = numberOfTrailingZeros(playable[side ^ 1]);
      int rows = threats[side ^ 1][column] & engine.playableRows(column);
      return Moves.of(column, numberOfTrailingZeros(rows), side);
    }
    if (engine.hasGravity()) {
      int safe = open & ~overhead[side ^ 1];
      int quiet = safe & ~overhead[side];
      int column = anyOf(quiet != 0 ? quiet : safe != 0 ? safe : open);
      return Moves.of(column, numberOfTrailingZeros(engine.emptyRows(column)), side);
    }
    int cell;
    do {
      random = Lcg.next(random);
      cell = Deck.deal(deck, dealt++, random);
    } while (!engine.isEmpty(cell));
    return cell | side;
  }

  private int anyOf(int columns) {
    random = Lcg.next(random);
    int rest = columns;
    for (int skip = Lcg.below(Integer.bitCount(columns), random); skip > 0; skip--) {
      rest &= rest - 1;
    }
    return numberOfTrailingZeros(rest);
  }

  private void put(int move) {
    int colour = Moves.colour(move);
    boolean spoils = engine.spoilsRow(move, 1);
    engine.put(move);
    int changed = 1 << Moves.column(move);
    for (int entry = patterns.firstEntry(move); entry < patterns.endEntry(move); entry++) {
      int word = patterns.word(entry);
      long made = engine.live(colour, word, 1) & patterns.through(entry);
      changed |= engine.addEmptyCells(word, made, threats[colour]);
    }
    if (spoils) {
      engine.threats(colour, threats[colour]);
      changed = (1 << engine.columns()) - 1;
    }
    refresh(changed);
  }

  private void refresh(int columns) {
    for (int rest = columns; rest != 0; rest &= rest - 1) {
      int column = numberOfTrailingZeros(rest);
      int rows = engine.playableRows(column);
      open = with(open, column, rows);
      for (int colour = 0; colour < 2; colour++) {
        playable[colour] = with(playable[colour], column, threats[colour][column] & rows);
        overhead[colour] = with(overhead[colour], column, threats[colour][column] & (rows << 1));
      }
    }
  }

  /** Returns a mask of columns that has this one exactly if it has some of these rows. */
  private static int with(int columns, int column, int rows) {
    return (columns & ~(1 << column)) | ((-rows >>> 31) << column);
  }
}
