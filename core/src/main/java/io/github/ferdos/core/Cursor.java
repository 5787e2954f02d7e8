package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkState;

import io.github.ferdos.core.internal.Codes;
import io.github.ferdos.core.internal.Hashes;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A mutable position for searching, from {@link Position#cursor}. It plays and takes back moves
 * without checking them. Moves are {@code int} codes, which {@link #decode} turns into {@link
 * Move}s; lists of them are written into the caller's array, in the order of {@link
 * Position#legalMoves}.
 *
 * <p>Under {@link RectangleRules} it runs on bitboards, and only {@link #board} and {@link
 * #newMoveArray} allocate. Under any other rules it calls them, and gives the same answers.
 *
 * <p>Only this library extends it. Not thread-safe: give each thread its own.
 */
public abstract class Cursor {
  private final int area;
  private final int[] line;
  private int depth;
  private long stonesHash;
  private int playoutLength;

  Cursor(Board board) {
    area = board.size().area();
    line = new int[board.emptyCount()];
    stonesHash = board.size().hashCode();
    for (int column = 0; column < board.size().columns(); column++) {
      for (int row = 0; row < board.size().rows(); row++) {
        Cell cell = Cell.of(column, row);
        for (int bit = 0; bit < 2 && !board.isEmpty(cell); bit++) {
          Move move = Move.at(cell.index << 1 | bit);
          // A blocked cell counts as a stone of each colour.
          stonesHash ^= board.hasStone(column, row, move.colour().opposite()) ? 0 : key(move.code);
        }
      }
    }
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
    return new int[2 * area];
  }

  /** Writes the legal moves into the array and returns their number; 0 once the game is over. */
  public abstract int legalMoves(int[] moves);

  /** Writes the moves that win at once for the side to move, and returns their number. */
  public final int winningMoves(int[] moves) {
    return movesWonBy(toMove(), moves);
  }

  /** Writes the moves that lose at once for the side to move, and returns their number. */
  public final int losingMoves(int[] moves) {
    return movesWonBy(toMove().opposite(), moves);
  }

  /** Plays a move, which must be legal. After an illegal one the cursor's answers are undefined. */
  public final void play(int move) {
    apply(move);
    line[depth++] = move;
    stonesHash ^= key(move);
  }

  /**
   * Takes back the last move played on this cursor.
   *
   * @throws IllegalStateException if there is none
   */
  public final void undo() {
    checkState(depth > 0, "there is no move to undo");
    int move = line[--depth];
    stonesHash ^= key(move);
    retract(move);
  }

  /** Returns how many moves have been played on this cursor and not taken back. */
  public final int depth() {
    return depth;
  }

  /** Returns the side that chooses the next move. */
  public abstract Colour toMove();

  /** Returns whether the game has ended. */
  public abstract boolean isOver();

  /** Returns the side that won, or null if the game goes on or was drawn. */
  public abstract @Nullable Colour winner();

  /** Returns the board as it stands. */
  public abstract Board board();

  /**
   * Plays uniformly random moves to the end of the game, and returns the winner, or null for a
   * draw. The cursor stays where it was.
   */
  public final @Nullable Colour playout(RandomGenerator random) {
    playoutLength = 0;
    return isOver() ? winner() : finish(random.nextLong());
  }

  /** Returns the number of moves in the latest {@link #playout}. */
  public final int playoutLength() {
    return playoutLength;
  }

  /**
   * Returns a hash of the board, the side to move and the legal moves. The order in which the
   * stones came does not count. Unequal positions collide about once in 2<sup>64</sup> pairs.
   */
  public final long hash() {
    return stonesHash ^ key(-1 - toMove().bit()) ^ (isOver() ? 0 : legalMovesHash());
  }

  abstract int movesWonBy(Colour side, int[] moves);

  /** Called before {@link #depth} grows. */
  abstract void apply(int move);

  /** Called after {@link #depth} shrinks. */
  abstract void retract(int move);

  /** Runs a playout from an unfinished game, and returns through {@link #ended}. */
  abstract @Nullable Colour finish(long seed);

  abstract long legalMovesHash();

  final @Nullable Colour ended(@Nullable Colour winner, int length) {
    playoutLength = length;
    return winner;
  }

  final int moveAt(int index) {
    return line[index];
  }

  /** Returns the hash for "every empty cell, in this colour". */
  static long openMovesHash(Colour colour) {
    return key(-3 - colour.bit());
  }

  static long key(int number) {
    return Hashes.mix(number + 8L);
  }

  /** Writes a move for each row in the mask, and returns the new count. */
  static int list(int column, int rows, Colour colour, int[] moves, int count) {
    int end = count;
    for (int rest = rows; rest != 0; rest &= rest - 1) {
      moves[end++] = Codes.of(column, Integer.numberOfTrailingZeros(rest), colour.bit());
    }
    return end;
  }
}
