package io.github.ferdos.ai;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import io.github.ferdos.core.Move;
import java.util.List;
import java.util.Map;

/** What the {@link Solver} proved about a position. Immutable and thread-safe. */
public final class Solution {
  private final Value value;
  private final List<Move> bestMoves;
  private final List<Move> bestLine;
  private final Map<Move, Value> moveValues;
  private final long nodes;
  private final boolean complete;

  /** What a complete solution has shown, if its value is unknown. */
  private final String noWin;

  Solution(
      Value value,
      List<Move> bestMoves,
      List<Move> bestLine,
      Map<Move, Value> moves,
      long nodes,
      boolean complete,
      String noWin) {
    this.value = value;
    this.bestMoves = ImmutableList.copyOf(bestMoves);
    this.bestLine = ImmutableList.copyOf(bestLine);
    this.moveValues = ImmutableMap.copyOf(moves);
    this.nodes = nodes;
    this.complete = complete;
    this.noWin = noWin;
  }

  /** Returns the position's value. */
  public Value value() {
    return value;
  }

  /**
   * Returns, in order, all the moves that keep both the result and its distance. The list is empty
   * if the game is over, only the winner was asked for, no win was found within the plies asked
   * for, or the budget ran out before it was whole.
   */
  public List<Move> bestMoves() {
    return bestMoves;
  }

  /**
   * Returns one game of best moves from the position to its end. Only {@link Solver#analyse} finds
   * it, and the line stops short if the budget does.
   */
  public List<Move> bestLine() {
    return bestLine;
  }

  /**
   * Returns the value of every legal move, in order, with plies counted from before the move. Only
   * {@link Solver#analyse} fills it; a move that the budget did not reach is unknown.
   */
  public Map<Move, Value> moveValues() {
    return moveValues;
  }

  /** Returns whether all that was asked for was found before the budget ran out. */
  public boolean isComplete() {
    return complete;
  }

  /** Returns the number of positions searched. */
  public long nodes() {
    return nodes;
  }

  @Override
  public String toString() {
    if (complete && !value.isKnown()) {
      return noWin;
    }
    return value + (bestMoves.isEmpty() ? "" : ", best " + bestMoves);
  }
}
