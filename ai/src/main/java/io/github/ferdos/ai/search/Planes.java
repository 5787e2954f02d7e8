package io.github.ferdos.ai.search;

import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Moves;
import java.util.Arrays;

/** Writes the unfinished position at which an engine stands as a network's input. */
public final class Planes {
  /** The number of planes. */
  public static final int COUNT = 10;

  // All but the blocked cells and the last plane come for the mover, and then for the other side.
  private static final int STONES = 0;
  private static final int BLOCKED = 2;
  private static final int LEGAL = 3;
  private static final int WINS_AND_LOSSES = 5;
  private static final int WHITE_MOVES = 9;

  private final Engine engine;
  private final int area;
  private final int[] moves;

  /** Follows an engine. */
  public Planes(Engine engine) {
    this.engine = engine;
    area = engine.area();
    moves = engine.newMoveArray();
  }

  /** Returns the place of a move in the two planes of a policy, for the side that is to move. */
  public int index(int move) {
    int other = Moves.colour(move) ^ engine.side();
    return other * area + Moves.row(move) * engine.columns() + Moves.column(move);
  }

  /** Writes every plane, from a place in an array on. */
  public void write(float[] planes, int from) {
    int side = engine.side();
    int last = from + WHITE_MOVES * area;
    Arrays.fill(planes, from, last, 0);
    Arrays.fill(planes, last, last + area, side == Engine.WHITE ? 1 : 0);
    for (int i = engine.legalMoves(moves) - 1; i >= 0; i--) {
      planes[from + LEGAL * area + index(moves[i])] = 1;
    }
    for (int row = 0, at = from; row < engine.rows(); row++) {
      for (int column = 0; column < engine.columns(); column++, at++) {
        int content = engine.content(column, row);
        if (content == Engine.EMPTY) {
          markEnding(Moves.of(column, row, side), planes, at + WINS_AND_LOSSES * area);
          markEnding(Moves.of(column, row, side ^ 1), planes, at + (WINS_AND_LOSSES + 2) * area);
        } else {
          int plane = content == Engine.BLOCKED ? BLOCKED : STONES + ((content - 1) ^ side);
          planes[at + plane * area] = 1;
        }
      }
    }
  }

  private void markEnding(int move, float[] planes, int ifItWins) {
    int winner = engine.winnerBy(move);
    if (winner != Engine.NOBODY) {
      planes[ifItWins + (winner ^ Moves.colour(move)) * area] = 1;
    }
  }
}
