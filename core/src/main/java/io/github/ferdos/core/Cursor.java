package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkState;

import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.internal.Hashes;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A mutable position for searching, from {@link Position#cursor}. It plays and takes back moves
 * without checking them. Moves are {@code int} codes, which {@link #decode} turns into {@link
 * Move}s; lists of them are written into the caller's array, in the order of {@link
 * Position#legalMoves}.
 *
 * <p>Under {@link RectangleRules} and {@link ShapeRules} it runs on a fast engine, and only the
 * methods that return a board, cells or an array allocate. Under any other rules it calls them, and
 * gives the same answers.
 *
 * <p>Only this library extends it. Not thread-safe: give each thread its own.
 */
public abstract class Cursor {
  // The numbers that are scrambled into the hash, beside the codes of the stones on the board.
  private static final int SIDE_TO_MOVE = -1;
  private static final int FREE_COLOUR = -3;
  private static final int LEGAL_MOVE = 1 << Moves.BITS;

  private static final long[] STONE_KEYS =
      IntStream.range(0, 1 << Moves.BITS).mapToLong(Cursor::key).toArray();

  /** For what a cell holds, or for one more than a side. It spares a branch in a random game. */
  private static final @Nullable Colour[] CONTENTS = {null, Colour.WHITE, Colour.BLACK, null};

  final Engine engine;
  private final Board start;
  private final int[] scratch;
  private long stonesHash;
  private int playoutLength;

  Cursor(Board start, Engine engine) {
    this.start = start;
    this.engine = engine;
    scratch = engine.newMoveArray();
    stonesHash = hashOfStones();
  }

  private long hashOfStones() {
    long hash = start.size().hashCode();
    byte[] cells = engine.cells();
    for (int cell = 0; cell < cells.length; cell++) {
      // A cell has a bit for each colour, so a blocked one counts as a stone of both.
      for (int rest = cells[cell]; rest != 0; rest &= rest - 1) {
        hash ^= STONE_KEYS[engine.move(cell, Integer.numberOfTrailingZeros(rest))];
      }
    }
    return hash;
  }

  /** Returns a move's code: a number from 0 to 1599, the same on every board. */
  public static int encode(Move move) {
    return move.code;
  }

  /** Returns the move for a code that a cursor listed or {@link #encode} gave. */
  public static Move decode(int code) {
    return Move.at(code);
  }

  /** Returns an array long enough for any list of moves on this board. */
  public final int[] newMoveArray() {
    return engine.newMoveArray();
  }

  /** Writes the legal moves into the array and returns their number; 0 once the game is over. */
  public int legalMoves(int[] moves) {
    return engine.legalMoves(moves);
  }

  /** Writes the moves that win at once for the side to move, and returns their number. */
  public final int winningMoves(int[] moves) {
    return engine.movesWonBy(engine.side(), moves);
  }

  /** Writes the moves that lose at once for the side to move, and returns their number. */
  public final int losingMoves(int[] moves) {
    return engine.movesWonBy(engine.side() ^ 1, moves);
  }

  /** Plays a move, which must be legal. After an illegal one the cursor's answers are undefined. */
  public final void play(int move) {
    engine.play(move);
    stonesHash ^= STONE_KEYS[move];
  }

  /**
   * Takes back the last move played on this cursor.
   *
   * @throws IllegalStateException if there is none
   */
  public final void undo() {
    checkState(depth() > 0, "there is no move to undo");
    stonesHash ^= STONE_KEYS[engine.undo()];
  }

  /** Returns how many moves have been played on this cursor and not taken back. */
  public final int depth() {
    return engine.depth();
  }

  /** Returns the side that chooses the next move. */
  public Colour toMove() {
    return Colour.at(engine.side());
  }

  /** Returns whether the game has ended. */
  public boolean isOver() {
    return engine.isOver();
  }

  /** Returns the side that won, or null if the game goes on or was drawn. */
  public @Nullable Colour winner() {
    return colour(engine.winner());
  }

  /** Returns the size of the board. */
  public final Size size() {
    return start.size();
  }

  /**
   * Returns the colour of the stone on a cell, or null if it is empty, blocked or off the board.
   */
  public final @Nullable Colour stoneAt(int column, int row) {
    return CONTENTS[content(column, row)];
  }

  /** Returns whether a cell is on the board, holds no stone and is not blocked. */
  public final boolean isEmpty(int column, int row) {
    return content(column, row) == Engine.EMPTY;
  }

  private int content(int column, int row) {
    boolean inside = column >= 0 && column < engine.columns() && row >= 0 && row < engine.rows();
    return inside ? engine.content(column, row) : Engine.BLOCKED;
  }

  /**
   * Returns the number of empty cells on which a stone of this colour would complete a pattern,
   * whether that wins or loses, and whether or not the cell is playable now. Rules written as code
   * are asked, for every empty cell, whether that stone would give the game a winner.
   */
  public final int threatCount(Colour colour) {
    return engine.threatCount(colour.bit());
  }

  /** Returns the cells that hold a stone of this colour. */
  public final Cells cells(Colour colour) {
    if (engine instanceof RulesEngine general) {
      return general.board().cells(colour);
    }
    int[] columns = new int[engine.columns()];
    for (int depth = 0; depth < depth(); depth++) {
      int move = engine.moveAt(depth);
      columns[Moves.column(move)] |= (Moves.colour(move) ^ colour.bit() ^ 1) << Moves.row(move);
    }
    return start.cells(colour).or(Cells.ofColumns(size(), columns));
  }

  /** Returns the empty cells. */
  public final Cells vacant() {
    return engine instanceof RulesEngine general
        ? general.board().vacant()
        : start.vacant().minus(cells(Colour.WHITE)).minus(cells(Colour.BLACK));
  }

  /** Returns the board as it stands. */
  public Board board() {
    if (engine instanceof RulesEngine general) {
      return general.board();
    }
    Board board = start;
    for (int depth = 0; depth < depth(); depth++) {
      board = board.with(Move.at(engine.moveAt(depth)));
    }
    return board;
  }

  /**
   * Plays uniformly random moves to the end of the game, and returns the winner, or null for a
   * draw. The cursor stays where it was.
   */
  public final @Nullable Colour playout(RandomGenerator random) {
    if (engine.isOver()) {
      playoutLength = 0;
      return winner();
    }
    int winner = engine.playout(random.nextLong());
    playoutLength = engine.playoutLength();
    return colour(winner);
  }

  /** Returns the number of moves in the latest {@link #playout}. */
  public final int playoutLength() {
    return playoutLength;
  }

  /**
   * Returns a hash of the board with its memory, the side to move, the legal moves and, under
   * {@link Rules#maxPlies}, the plies left. The order in which the stones came does not count.
   * Unequal positions collide about once in 2<sup>64</sup> pairs.
   */
  public final long hash() {
    long hash = engine.depthAfterEffects() > 0 ? hashOfStones() : stonesHash;
    hash ^= key(SIDE_TO_MOVE - engine.side());
    hash = engine.memory() == 0 ? hash : Hashes.mix(Hashes.mix(hash) + engine.memory());
    hash = engine.isLimited() ? Hashes.mix(Hashes.mix(hash) + engine.pliesLeft()) : hash;
    if (!engine.isOver() && engine.freeColour() != Engine.NOBODY) {
      return hash ^ key(FREE_COLOUR - engine.freeColour());
    }
    for (int i = engine.legalMoves(scratch) - 1; i >= 0; i--) {
      hash ^= key(LEGAL_MOVE + scratch[i]);
    }
    return hash;
  }

  /** Zobrist hashing, with keys that are computed. The offset avoids zero, which mixes to zero. */
  private static long key(int number) {
    return Hashes.mix(number + 8L);
  }

  private static @Nullable Colour colour(int side) {
    return CONTENTS[1 + side];
  }
}
