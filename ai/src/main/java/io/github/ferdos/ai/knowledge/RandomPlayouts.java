package io.github.ferdos.ai.knowledge;

import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.internal.Lcg;

/** Uniformly random playouts under any rules, which note their moves for RAVE. */
final class RandomPlayouts {
  private final Engine engine;
  private final int[] moves;

  RandomPlayouts(Engine engine) {
    this.engine = engine;
    moves = engine.newMoveArray();
  }

  /** Returns the winner, or nobody. The position stays as it is. */
  int winner(long seed, MoveSet played) {
    int depth = engine.depth();
    // While any empty cell is legal, the list of moves is a deck of cells that need not be renewed.
    int deck = 0;
    for (long random = seed; !engine.isOver(); ) {
      random = Lcg.next(random);
      int colour = engine.freeColour();
      int count = colour == Engine.NOBODY || deck == 0 ? engine.legalMoves(moves) : deck;
      int pick = Lcg.below(count, random);
      int move = colour == Engine.NOBODY ? moves[pick] : (moves[pick] & ~1) | colour;
      moves[pick] = moves[count - 1];
      deck = colour == Engine.NOBODY ? 0 : count - 1;
      engine.play(move);
      played.add(move);
    }
    int winner = engine.winner();
    engine.undoTo(depth);
    return winner;
  }
}
