package io.github.ferdos.core.engine;

import io.github.ferdos.core.engine.Engine.Start;

/**
 * An engine for rules that are only data: the game ends when one colour fills a <em>pattern</em>, a
 * set of cells. A <em>threat</em> is an empty cell on which a stone of some colour would fill one,
 * whether that would win or lose. Nothing here allocates.
 *
 * <p>Each kind of pattern has a subclass, which keeps the stones in the form that suits it.
 */
public abstract class PatternEngine extends Engine {
  /** For each column, its empty rows. */
  final int[] empty = new int[Moves.LINES];

  private final Goal goal;
  private final Turns turns;
  private final boolean gravity;

  PatternEngine(Start start, Goal goal, Turns turns, boolean gravity) {
    super(start);
    this.goal = goal;
    this.turns = turns;
    this.gravity = gravity;
    byte[] cells = start.cells();
    for (int cell = 0; cell < cells.length; cell++) {
      empty[cell / rows()] |= cells[cell] == BLOCKED ? 0 : 1 << (cell % rows());
    }
  }

  /** Puts the start's stones on the board. A subclass calls it when it is ready for them. */
  final void putStartStones() {
    byte[] cells = cells();
    for (int cell = 0; cell < cells.length; cell++) {
      if (cells[cell] != EMPTY && cells[cell] != BLOCKED) {
        put(move(cell, cells[cell] - 1));
      }
    }
  }

  /** Returns whether a move, not yet made, would fill a pattern of the {@link #goal}. */
  public abstract boolean completes(int move);

  /** Returns whether the game also has patterns that lose, unless the same stone completes. */
  public boolean hasLosing() {
    return false;
  }

  /** Returns whether a move, not yet made, would fill one of those. */
  public boolean fillsLosing(int move) {
    return false;
  }

  /**
   * Puts down a trial stone, for looking ahead. It counts in patterns, threats and empty rows, but
   * it is no move: the turn, the outcome and {@link #cells} stay as they are.
   */
  public abstract void put(int move);

  /** Removes a trial stone. */
  public abstract void take(int move);

  /** Returns the rows of a column in which a stone may go next. */
  public final int playableRows(int column) {
    return gravity ? Integer.lowestOneBit(empty[column]) : empty[column];
  }

  /** Returns whether only the lowest empty cell of a column may be played. */
  public final boolean hasGravity() {
    return gravity;
  }

  /** Returns a column's empty rows. */
  public final int emptyRows(int column) {
    return empty[column];
  }

  /** Returns whether a move's cell is empty. */
  public final boolean isEmpty(int move) {
    return ((empty[Moves.column(move) & (empty.length - 1)] >> Moves.row(move)) & 1) != 0;
  }

  /** Returns what filling a pattern means. */
  public final Goal goal() {
    return goal;
  }

  /** Returns the order of play. */
  public final Turns turns() {
    return turns;
  }

  /** Returns the colour of the next stone. */
  public final int colour() {
    return turns.colour(clock());
  }

  @Override
  public final int side() {
    return turns.mover(clock());
  }

  @Override
  protected final void apply(int move) {
    place(move, completes(move));
  }

  /** Plays a legal move, for a caller that already knows whether it {@link #completes}. */
  public final void play(int move, boolean completes) {
    place(move, completes);
    push(move);
  }

  private void place(int move, boolean completes) {
    result = resultAfter(move, completes);
    put(move);
  }

  private int resultAfter(int move, boolean completes) {
    if (completes) {
      return goal.winnerByPattern(Moves.colour(move));
    }
    if (fillsLosing(move)) {
      return Moves.colour(move) ^ 1;
    }
    return isLastPly() ? goal.winnerByFullBoard() : PLAYING;
  }

  @Override
  public final int winnerBy(int move) {
    return Math.max(NOBODY, resultAfter(move, completes(move)));
  }

  /** Returns whether a pattern of this colour's may give the game to a side. */
  private boolean mayGive(int colour, int winningSide) {
    return goal.counts(colour) && (hasLosing() || goal.winnerByPattern(colour) == winningSide);
  }

  @Override
  protected final void retract(int move) {
    take(move);
    result = PLAYING;
  }

  @Override
  public final int legalMoves(int[] moves) {
    int count = 0;
    for (int column = 0; column < columns() && !isOver(); column++) {
      count = Moves.append(column, playableRows(column), colour(), moves, count);
    }
    return count;
  }

  @Override
  public final int movesWonBy(int winningSide, int[] moves) {
    if (isOver() || !(isLastPly() || mayGive(colour(), winningSide))) {
      return 0;
    }
    threats(colour(), threatScratch);
    int count = 0;
    for (int column = 0; column < columns(); column++) {
      int rows = playableRows(column) & (isLastPly() ? -1 : threatScratch[column]);
      for (; rows != 0; rows &= rows - 1) {
        int move = Moves.of(column, Integer.numberOfTrailingZeros(rows), colour());
        if (winnerBy(move) == winningSide) {
          moves[count++] = move;
        }
      }
    }
    return count;
  }

  @Override
  public boolean allowsWinIn(int plies) {
    for (int from = clock(); from + plies <= capacity(); from++) {
      if (mayGive(turns.colour(from + plies - 1), turns.mover(from))
          || (from + plies == capacity() && goal.winnerByFullBoard() == turns.mover(from))) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether a cell that holds a stone holds a black one. */
  abstract boolean isBlack(int column, int row);

  @Override
  public final int content(int column, int row) {
    if (isEmpty(Moves.of(column, row, WHITE))) {
      return EMPTY;
    }
    return isBlocked(column * rows() + row) ? BLOCKED : 1 + (isBlack(column, row) ? BLACK : WHITE);
  }

  @Override
  public final int freeColour() {
    return isOver() || gravity ? NOBODY : colour();
  }
}
