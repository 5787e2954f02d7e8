package io.github.ferdos.core.engine;

/**
 * The order of play, in a game where the number of stones decides it. The rules work it out, and an
 * engine only looks it up. Nothing changes it once an engine has it.
 */
public final class Turns {
  private final byte[] movers;
  private final byte[] colours;
  private final boolean longTurns;
  private int setUpEnd;
  private int alternateFrom;

  /** Makes room for the turns on a board that holds this many stones. */
  public Turns(int capacity, int stonesPerTurn) {
    longTurns = stonesPerTurn > 1;
    movers = new byte[capacity + 1];
    colours = new byte[capacity + 1];
  }

  /** Says who moves, and with which colour, at this many stones. Call it in order of play. */
  public void set(int stones, int mover, int colour) {
    movers[stones] = (byte) mover;
    colours[stones] = (byte) colour;
    setUpEnd = mover == colour ? setUpEnd : stones + 1;
    alternateFrom = stones > 0 && mover == movers[stones - 1] ? stones : alternateFrom;
  }

  /** Returns whether the game has turns of several stones, even if none is left. */
  public boolean areLong() {
    return longTurns;
  }

  /** Returns the side to move at this many stones. */
  public int mover(int stones) {
    return movers[stones];
  }

  /** Returns the colour of the stone that is placed at this many stones. */
  public int colour(int stones) {
    return colours[stones];
  }

  /** Returns whether, from this many stones on, each side places one of its own in turn. */
  public boolean alternate(int stones) {
    return stones >= setUpEnd && stones >= alternateFrom;
  }

  /** Returns how many moves a side makes while the board goes from some stones to a limit. */
  public int movesUntil(int stones, int side, int limit) {
    if (stones >= alternateFrom) {
      return Math.max(0, limit - stones + (movers[stones] == side ? 1 : 0)) / 2;
    }
    int moves = 0;
    for (int at = stones; at < limit; at++) {
      moves += movers[at] == side ? 1 : 0;
    }
    return moves;
  }

  /**
   * Returns the number of stones on the board once a side has made more moves, at least one. It is
   * more than the capacity if the board fills first.
   */
  public int afterMoves(int stones, int side, int moves) {
    if (stones >= alternateFrom) {
      return stones + 2 * moves - 1 + (movers[stones] ^ side);
    }
    int end = stones;
    for (int left = moves; left > 0 && end < movers.length; end++) {
      left -= movers[end] == side ? 1 : 0;
    }
    return end;
  }
}
