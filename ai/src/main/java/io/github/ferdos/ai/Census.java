package io.github.ferdos.ai;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.primitives.ImmutableLongArray;
import io.github.ferdos.ai.internal.Games;
import io.github.ferdos.ai.knowledge.BoardKey;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.PatternEngine;
import io.github.ferdos.core.internal.Hashes;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A count of everything that can be reached in some number of moves. Positions that the rules'
 * symmetry makes alike are expanded once, and all the classes of one ply are held in memory: up to
 * 100 bytes each on small boards. Immutable and thread-safe.
 */
public final class Census {
  private final Position start;

  /** For each ply and each of its classes: the class that it came from, then 32 bits of move. */
  private final List<ImmutableLongArray> origins;

  /** The move sequences that reach each class. */
  private final SequenceCounts classes;

  private final BigInteger perft;
  private final boolean goesOn;

  private Census(
      Position start,
      List<ImmutableLongArray> origins,
      SequenceCounts classes,
      BigInteger perft,
      boolean goesOn) {
    this.start = start;
    this.origins = origins;
    this.classes = classes;
    this.perft = perft;
    this.goesOn = goesOn;
  }

  /** Returns the count at ply 0, which is this position alone. */
  public static Census of(Position position) {
    SequenceCounts classes = new SequenceCounts(0, BigInteger.ONE);
    if (position.winner().isEmpty()) {
      classes.add(new long[0], classes.digits(BigInteger.ONE));
    }
    return new Census(position, List.of(), classes, BigInteger.ONE, !position.isOver());
  }

  /** Returns the number of moves made. */
  public int ply() {
    return origins.size();
  }

  /** Returns perft: the move sequences of this length in which no earlier move ended the game. */
  public BigInteger perft() {
    return perft;
  }

  /** Returns the number of distinct positions, up to symmetry, that nobody has won. */
  public long classes() {
    return classes.size();
  }

  /** Returns whether any game goes on. */
  public boolean hasNext() {
    return goesOn;
  }

  /**
   * Returns the count one move later.
   *
   * @throws IllegalStateException if every game has ended
   */
  public Census next() {
    checkState(goesOn, "every game has ended by ply %s", ply());
    return new Expansion().run();
  }

  @Override
  public String toString() {
    return "ply " + ply() + ": perft " + perft + ", " + classes() + " classes";
  }

  /** Visits the classes in order on one engine, which seldom has far to go between two. */
  private final class Expansion {
    final Engine engine = Games.engine(start);
    final BoardKey keys = new BoardKey(engine);
    final int[] moves = engine.newMoveArray();

    /** Rules written as code may have a memory. The plies left are the same for a whole census. */
    final long[] key = new long[keys.words() + (engine instanceof PatternEngine ? 0 : 1)];

    final SequenceCounts reached =
        new SequenceCounts(key.length, perft.multiply(BigInteger.valueOf(moves.length)));
    final ImmutableLongArray.Builder newOrigins = ImmutableLongArray.builder();

    /** The class at each ply on the way to the engine. */
    final int[] path = new int[ply()];

    boolean anyOpen;

    Census run() {
      Arrays.fill(path, -1);
      BigInteger total = BigInteger.ZERO;
      for (int parent = 0; parent < classes.size(); parent++) {
        goTo(ply(), parent);
        BigInteger sequences = classes.count(parent);
        int count = expand(parent, reached.digits(sequences));
        total = total.add(sequences.multiply(BigInteger.valueOf(count)));
      }
      List<ImmutableLongArray> all = new ArrayList<>(origins);
      all.add(newOrigins.build());
      return new Census(start, all, reached, total, anyOpen);
    }

    private int expand(int parent, long[] sequences) {
      int count = engine.legalMoves(moves);
      for (int i = 0; i < count; i++) {
        engine.play(moves[i]);
        if (engine.winner() == Engine.NOBODY) {
          keys.write(key);
          anyOpen |= !engine.isOver();
          if (reached.add(key, sequences)) {
            newOrigins.add(((long) parent << 32) | moves[i]);
          }
        }
        engine.undo();
      }
      return count;
    }

    private void goTo(int ply, int number) {
      if (ply == 0 || path[ply - 1] == number) {
        return;
      }
      while (engine.depth() >= ply) {
        engine.undo();
      }
      long origin = origins.get(ply - 1).get(number);
      goTo(ply - 1, (int) (origin >> 32));
      engine.play((int) origin);
      path[ply - 1] = number;
    }
  }

  /**
   * A large count for each of many keys, numbered in the order in which they came. It lives in flat
   * arrays because a map of objects spends most of a {@link Census} on cache misses.
   */
  static final class SequenceCounts {
    private static final int DIGIT_BITS = 62;
    private static final long DIGIT = (1L << DIGIT_BITS) - 1;

    private final int keyWords;
    private final int stride;

    /** Each entry is a key, then its count's digits, lowest first. */
    private long[] entries;

    /** An open-addressed table of entry numbers, each plus one. */
    private int[] slots = new int[16];

    private int size;

    SequenceCounts(int keyWords, BigInteger largestCount) {
      this.keyWords = keyWords;
      stride = keyWords + largestCount.bitLength() / DIGIT_BITS + 1;
      entries = new long[slots.length / 2 * stride];
    }

    int size() {
      return size;
    }

    /** Returns a count in the form that {@link #add} takes. */
    long[] digits(BigInteger count) {
      long[] digits = new long[stride - keyWords];
      Arrays.setAll(digits, i -> count.shiftRight(i * DIGIT_BITS).longValue() & DIGIT);
      return digits;
    }

    BigInteger count(int number) {
      BigInteger count = BigInteger.ZERO;
      for (int i = stride - 1; i >= keyWords; i--) {
        count = count.shiftLeft(DIGIT_BITS).add(BigInteger.valueOf(entries[number * stride + i]));
      }
      return count;
    }

    /** Adds to a key's count, and returns whether the key is new. */
    boolean add(long[] key, long[] digits) {
      if (size == slots.length / 2) {
        grow();
      }
      int slot = find(key);
      boolean isNew = slots[slot] == 0;
      if (isNew) {
        System.arraycopy(key, 0, entries, size * stride, keyWords);
        slots[slot] = ++size;
      }
      int at = (slots[slot] - 1) * stride + keyWords;
      long carry = 0;
      for (int i = 0; i < digits.length; i++) {
        carry += entries[at + i] + digits[i];
        entries[at + i] = carry & DIGIT;
        carry >>>= DIGIT_BITS;
      }
      return isNew;
    }

    private int find(long[] key) {
      int mask = slots.length - 1;
      int slot = (int) Hashes.of(key, 0) & mask;
      for (; slots[slot] != 0; slot = (slot + 1) & mask) {
        int at = (slots[slot] - 1) * stride;
        if (Arrays.equals(entries, at, at + keyWords, key, 0, keyWords)) {
          break;
        }
      }
      return slot;
    }

    private void grow() {
      if (entries.length > Integer.MAX_VALUE / 2) {
        throw new IllegalStateException("one ply has more than " + size + " classes; no more fit");
      }
      entries = Arrays.copyOf(entries, 2 * entries.length);
      slots = new int[2 * slots.length];
      for (int number = 0; number < size; number++) {
        int at = number * stride;
        slots[find(Arrays.copyOfRange(entries, at, at + keyWords))] = number + 1;
      }
    }
  }
}
