package io.github.ferdos.ai;

import static com.google.common.base.Preconditions.checkState;

import io.github.ferdos.ai.model.ExactKey;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Position;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A count of everything that can be reached in some number of moves. Positions that the rules'
 * symmetry makes alike are expanded once, and all the classes of one ply are held in memory: about
 * 200 bytes each on small boards. Immutable and thread-safe.
 */
public final class Census {
  /** One position of a class, and the number of move sequences that reach the class. */
  private static final class Tally {
    final Position position;
    BigInteger sequences = BigInteger.ZERO;

    Tally(Position position) {
      this.position = position;
    }
  }

  private static final class Key {
    final long[] words;

    Key(long[] words) {
      this.words = words;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key that && Arrays.equals(words, that.words);
    }

    @Override
    public int hashCode() {
      return Long.hashCode(ExactKey.hash(words));
    }
  }

  private final int ply;
  private final BigInteger sequences;
  private final List<Tally> classes;

  private Census(int ply, BigInteger sequences, List<Tally> classes) {
    this.ply = ply;
    this.sequences = sequences;
    this.classes = classes;
  }

  /** Returns the count at ply 0, which is this position alone. */
  public static Census of(Position position) {
    Tally start = new Tally(position);
    start.sequences = BigInteger.ONE;
    return new Census(0, BigInteger.ONE, position.winner().isEmpty() ? List.of(start) : List.of());
  }

  /** Returns the number of moves made. */
  public int ply() {
    return ply;
  }

  /** Returns perft: the move sequences of this length in which no earlier move ended the game. */
  public BigInteger perft() {
    return sequences;
  }

  /** Returns the number of distinct positions, up to symmetry, that nobody has won. */
  public long classes() {
    return classes.size();
  }

  /** Returns whether any game goes on. */
  public boolean hasNext() {
    return classes.stream().anyMatch(tally -> !tally.position.isOver());
  }

  /**
   * Returns the count one move later.
   *
   * @throws IllegalStateException if every game has ended
   */
  public Census next() {
    checkState(hasNext(), "every game has ended by ply %s", ply);
    ExactKey keys = new ExactKey(classes.get(0).position);
    Map<Key, Tally> reached = new HashMap<>();
    BigInteger total = BigInteger.ZERO;
    for (Tally parent : classes) {
      Cursor cursor = parent.position.cursor();
      int[] moves = cursor.newMoveArray();
      int count = cursor.legalMoves(moves);
      total = total.add(parent.sequences.multiply(BigInteger.valueOf(count)));
      keys.reset(parent.position.board());
      for (int i = 0; i < count; i++) {
        int move = moves[i];
        cursor.play(move);
        if (cursor.winner() == null) {
          Key key = new Key(new long[keys.words()]);
          keys.put(move);
          keys.write(cursor, key.words);
          keys.remove(move);
          Tally tally =
              reached.computeIfAbsent(
                  key, k -> new Tally(parent.position.play(Cursor.decode(move))));
          tally.sequences = tally.sequences.add(parent.sequences);
        }
        cursor.undo();
      }
    }
    return new Census(ply + 1, total, List.copyOf(reached.values()));
  }

  @Override
  public String toString() {
    return "ply " + ply + ": perft " + sequences + ", " + classes() + " classes";
  }
}
