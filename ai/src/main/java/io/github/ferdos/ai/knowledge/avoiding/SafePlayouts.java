package io.github.ferdos.ai.knowledge.avoiding;

import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.engine.PatternEngine;
import io.github.ferdos.core.internal.Lcg;

/**
 * Playouts in which each side plays at random among its safe cells. A cell that is not safe is
 * taken to stay so, which only an exact row can belie, so each side draws from a deck of its own
 * and puts nothing back. Under gravity the deck is the playable cells, afresh for each move.
 */
final class SafePlayouts {
  private final PatternEngine engine;
  private final int[][] decks;
  private final int[] left = new int[2];
  private final int[] threats = new int[Moves.LINES];
  private final int[] line;

  SafePlayouts(PatternEngine engine) {
    this.engine = engine;
    decks = new int[2][engine.capacity()];
    line = new int[engine.capacity()];
  }

  /** Returns the side that does not run out first, or nobody if the board fills. */
  int winner(long seed, MoveSet played) {
    fillDeck(Engine.WHITE);
    fillDeck(Engine.BLACK);
    PatternEngine board = engine;
    int stones = board.stones();
    boolean plain = board.turns().alternate(stones) && !board.hasGravity();
    int side = board.side();
    int length = 0;
    for (long random = seed; left[side] > 0; ) {
      random = Lcg.next(random);
      int[] deck = decks[side];
      int pick = Lcg.below(left[side], random);
      int move = deck[pick];
      deck[pick] = deck[--left[side]];
      if (board.isEmpty(move) && !board.completes(move)) {
        board.put(move);
        played.add(move);
        line[length++] = move;
        side = plain ? side ^ 1 : nextSide(stones + length);
      }
    }
    for (int i = 0; i < length; i++) {
      board.take(line[i]);
    }
    return stones + length == board.capacity() ? Engine.NOBODY : side ^ 1;
  }

  private int nextSide(int stones) {
    int side = engine.turns().mover(stones);
    if (engine.hasGravity()) {
      fillDeck(side);
    }
    return side;
  }

  private void fillDeck(int side) {
    if (!engine.hasGravity()) {
      engine.threats(side, threats); // Only to keep the deck short.
    }
    int count = 0;
    for (int column = 0; column < engine.columns(); column++) {
      int safe = engine.playableRows(column) & ~threats[column];
      count = Moves.append(column, safe, side, decks[side], count);
    }
    left[side] = count;
  }
}
