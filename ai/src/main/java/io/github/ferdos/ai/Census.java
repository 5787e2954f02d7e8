package io.github.ferdos.ai;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.primitives.ImmutableLongArray;
import io.github.ferdos.ai.guide.Games;
import io.github.ferdos.ai.knowledge.BoardKey;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.engine.Engine;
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
    final long[] key = new long[keys.words()];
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
}
