package io.github.ferdos.core.engine;

import io.github.ferdos.core.Size;
import io.github.ferdos.core.internal.Canonizer;
import java.util.Arrays;
import java.util.List;

/**
 * A mutable position that plays and takes back {@link Moves} without checking them. Sides and
 * colours are numbers. Not thread-safe.
 *
 * <p>Cells are numbered up each column in turn:
 *
 * <pre>
 *   3 | 2  5  8  11
 *   2 | 1  4  7  10
 *   1 | 0  3  6   9
 *       a  b  c   d
 * </pre>
 */
public abstract class Engine {
  public static final int WHITE = 0;
  public static final int BLACK = 1;

  /** In place of a side or a colour: there is none. */
  public static final int NOBODY = -1;

  /** What a cell holds, unless it is a stone: that is one more than its colour. */
  public static final byte EMPTY = 0;

  public static final byte BLOCKED = 3;

  /** A cursor, as the {@code ai} module sees it. The public API names no engine. */
  public interface Owner {
    /** Returns the engine. Whoever plays on it must not use the cursor again. */
    Engine engine();
  }

  /** Hears the moves of a playout. */
  public interface Listener {
    /** Hears that a side has made a move. */
    void add(int side, int move);
  }

  /** In place of a result: the game goes on. */
  protected static final int PLAYING = -2;

  /**
   * The winner, {@link #NOBODY} after a draw, or {@link #PLAYING}. An engine keeps it up to date.
   */
  protected int result;

  protected int playoutLength;

  final int[] threatScratch = new int[Moves.LINES];

  private final int columns;
  private final int rows;
  private final byte[] startCells;
  private final byte[] cells;
  private final int startClock;
  private final int capacity;
  private final int[] line;
  private int depth;

  /** Starts a game in which a move only adds its stone, so the clock counts the stones. */
  protected Engine(Start start) {
    this(
        start,
        start.cells().length - start.count(EMPTY) - start.count(BLOCKED),
        start.count(EMPTY));
  }

  protected Engine(Start start, int clock, int pliesLeft) {
    columns = start.columns();
    rows = start.rows();
    startCells = start.cells();
    cells = startCells.clone();
    startClock = clock;
    capacity = clock + pliesLeft;
    line = new int[pliesLeft];
    result = start.winner() == NOBODY && pliesLeft > 0 ? PLAYING : start.winner();
  }

  /** Makes a move. It is called before {@link #depth} grows. */
  protected abstract void apply(int move);

  /** Takes a move back. It is called after {@link #depth} shrinks. */
  protected abstract void retract(int move);

  /** Returns the side that chooses the next move. */
  public abstract int side();

  /** Writes the legal moves in order, and returns their number; 0 once the game is over. */
  public abstract int legalMoves(int[] moves);

  /** Writes the legal moves after which this side has won, and returns their number. */
  public abstract int movesWonBy(int winningSide, int[] moves);

  /**
   * Returns who has won after a side's move, or {@link #NOBODY}. The move may be out of turn only
   * if {@link #movesOutOfTurn} listed it.
   */
  public int winnerAfter(int move, int side) {
    play(move);
    int winner = winner();
    undo();
    return winner;
  }

  /**
   * Writes the moves that the side that waits would have on a diagram of this board, and counts
   * them; by default, none. Rules that rely on the order of play may throw.
   */
  public int movesOutOfTurn(int[] moves) {
    return 0;
  }

  /**
   * Returns a colour only if the legal moves are a stone of that colour on any empty cell, which
   * spares listing them. Otherwise it returns {@link #NOBODY}.
   */
  public abstract int freeColour();

  /**
   * Plays uniformly random moves to the end of an unfinished game, and returns the winner or {@link
   * #NOBODY}. The position stays as it is.
   */
  public abstract int playout(long seed);

  /**
   * As {@link #playout(long)}, for valuing a leaf. The engine for any rules plays a move that loses
   * at once only if it has no other, saves bridges in games about connection, and tells of each
   * move that it plays.
   */
  public int safePlayout(long seed, Listener played) {
    return playout(seed);
  }

  /** Returns the depth just after the latest move that did more than add its stone, or else 0. */
  public int depthAfterEffects() {
    return 0;
  }

  /** Returns false only if, from now on, no side to move ever wins in exactly so many plies. */
  public boolean allowsWinIn(int plies) {
    return true;
  }

  /**
   * Returns who wins at once, or {@link #NOBODY}, if a side puts a stone of its own colour on an
   * empty cell, whether or not that move is legal now.
   */
  public abstract int winnerBy(int move);

  /** Returns what a cell on the board holds. */
  public abstract int content(int column, int row);

  /** Writes, for each column, the rows in which this colour has a threat. */
  public abstract void threats(int colour, int[] rowsByColumn);

  /** Returns the number of this colour's threats. */
  public final int threatCount(int colour) {
    threats(colour, threatScratch);
    int count = 0;
    for (int column = 0; column < columns(); column++) {
      count += Integer.bitCount(threatScratch[column]);
    }
    return count;
  }

  /**
   * Returns a group of maps of the cells that change nothing in this game, the identity first. Do
   * not change them. It leaves out the orders of rows and columns, which are too many to list.
   */
  public abstract List<int[]> symmetries();

  /** Returns a canonizer for all the symmetries of this game. */
  public abstract Canonizer newCanonizer();

  /** Plays a legal move. */
  public final void play(int move) {
    apply(move);
    push(move);
  }

  /** Returns whether the next move is the last that the game can have. */
  protected final boolean isLastPly() {
    return depth + 1 == line.length;
  }

  final void push(int move) {
    line[depth++] = move;
  }

  /** Takes back the last move, and returns it. */
  public final int undo() {
    int move = line[--depth];
    retract(move);
    return move;
  }

  /** Takes back the moves that were played since an earlier {@link #depth}. */
  public final void undoTo(int earlierDepth) {
    while (depth > earlierDepth) {
      undo();
    }
  }

  /** Returns whether the game has ended. */
  public final boolean isOver() {
    return result != PLAYING;
  }

  /** Returns the side that has won, or {@link #NOBODY}. */
  public final int winner() {
    return Math.max(NOBODY, result);
  }

  /** Returns the number of moves in the latest {@link #playout}. */
  public final int playoutLength() {
    return playoutLength;
  }

  /** Returns how many moves have been played and not taken back. */
  public final int depth() {
    return depth;
  }

  /** Returns the move that was played at a depth. */
  public final int moveAt(int earlierDepth) {
    return line[earlierDepth];
  }

  /** Returns how many moves a line of this length shares with those played, from the first on. */
  public final int sharedDepth(int[] moves, int length) {
    int first = Arrays.mismatch(line, 0, depth, moves, 0, length);
    return first < 0 ? depth : first;
  }

  /**
   * Returns the stones that the game started with, plus the plies since. That is the number of
   * stones on the board, unless the rules add or remove some.
   */
  public final int clock() {
    return startClock + depth;
  }

  /** Returns the {@link #clock} at which the game ends at the latest. */
  public final int capacity() {
    return capacity;
  }

  /** Returns the most plies that are still to come. */
  public final int pliesLeft() {
    return line.length - depth;
  }

  /** Returns whether the rules limit the plies, so that they may empty cells. */
  public boolean isLimited() {
    return false;
  }

  /** Returns the number of stones on the board. */
  public int stoneCount() {
    return clock();
  }

  /** Returns what the rules remember beside the cells. */
  public long memory() {
    return 0;
  }

  /** Returns whether the {@link #memory} is likely to be used. That is the same from any start. */
  public boolean remembers() {
    return false;
  }

  /** Returns the board's size. */
  public final Size size() {
    return Size.of(columns, rows);
  }

  /** Returns the board's width. */
  public final int columns() {
    return columns;
  }

  /** Returns the board's height. */
  public final int rows() {
    return rows;
  }

  /** Returns the number of cells. */
  public final int area() {
    return cells.length;
  }

  /** Returns whether a cell was blocked at the start. Only rules written as code block more. */
  public final boolean isBlocked(int cell) {
    return startCells[cell] == BLOCKED;
  }

  /**
   * Returns what each cell holds, in an array that is valid until the next call. It is written out
   * on request, since keeping it would slow every move.
   */
  public final byte[] cells() {
    writeCells(cells);
    return cells;
  }

  /** Writes what each cell holds. By default a move only adds its stone. */
  protected void writeCells(byte[] cells) {
    System.arraycopy(startCells, 0, cells, 0, cells.length);
    for (int i = 0; i < depth; i++) {
      cells[cell(line[i])] = (byte) (1 + Moves.colour(line[i]));
    }
  }

  /** Returns the number of a move's cell. */
  public final int cell(int move) {
    return Moves.column(move) * rows + Moves.row(move);
  }

  /** Returns the move that puts a stone on a numbered cell. */
  public final int move(int cell, int colour) {
    return Moves.of(cell / rows, cell % rows, colour);
  }

  /** Returns an array long enough for any list of moves: either colour on every cell. */
  public final int[] newMoveArray() {
    return new int[2 * cells.length];
  }

  /**
   * The position at which an engine starts.
   *
   * @param cells the board as {@link Engine#cells} gives it; it must not change
   * @param winner the side that has won, or {@link Engine#NOBODY}
   */
  public record Start(int columns, int rows, byte[] cells, int winner) {
    private int count(byte content) {
      int count = 0;
      for (byte cell : cells) {
        count += cell == content ? 1 : 0;
      }
      return count;
    }
  }
}
