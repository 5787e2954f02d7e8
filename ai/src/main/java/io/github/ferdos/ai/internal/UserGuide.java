package io.github.ferdos.ai.internal;

import io.github.ferdos.ai.Evaluator;
import io.github.ferdos.ai.PlayoutPolicy;
import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.ai.search.Guide;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Moves;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * A guide that asks a user's code. That code gets a cursor of its own, which follows the search's
 * engine, so nothing that it does can spoil a proof.
 */
public abstract class UserGuide extends Guide {
  final Cursor cursor;

  private final String name;
  private final Position root;

  /** The moves that the cursor should have played. */
  private final int[] line;

  private int depth;

  UserGuide(String name, Position root) {
    super(Games.knowledge(root));
    this.name = name;
    this.root = root;
    cursor = root.cursor();
    line = new int[root.pliesLeft()];
  }

  /** Brings the cursor to the search's position, by way of the last that they shared. */
  final void follow() {
    Engine engine = knowledge().engine();
    int shared = engine.sharedDepth(line, depth);
    for (; depth > shared; depth--) {
      cursor.undo();
    }
    while (depth < engine.depth()) {
      play(engine.moveAt(depth));
    }
  }

  final void play(int move) {
    cursor.play(move);
    line[depth++] = move;
  }

  /** Checks that the user's code has left the cursor where it was. */
  final void checkCursor() {
    if (cursor.depth() != depth) {
      throw fault("must take back the moves that it plays on the cursor, and no others");
    }
  }

  final IllegalStateException fault(String what) {
    Position position = root.play(Arrays.stream(line, 0, depth).mapToObj(Cursor::decode).toList());
    return new IllegalStateException("the " + name + " " + what + ", in: " + position);
  }

  /** Guides a search by a user's evaluator, and checks its answers. */
  public static final class EvaluatorGuide extends UserGuide {
    private final Evaluator evaluator;
    private final int[] scratch = cursor.newMoveArray();
    private final double[] priors = new double[scratch.length];
    private final double[] priorsByMove = new double[1 << Moves.BITS];

    public EvaluatorGuide(Position root, Evaluator evaluator) {
      super("evaluator", root);
      this.evaluator = evaluator;
    }

    @Override
    public boolean playsOut() {
      return false;
    }

    @Override
    public double value(SplittableRandom random, MoveSet played) {
      follow();
      double value = evaluator.value(cursor);
      checkCursor();
      if (!(Math.abs(value) <= 1)) {
        throw fault("gave the value " + value + ", which is not from -1 to 1");
      }
      return value;
    }

    /**
     * A move stands for all that are the same by symmetry, so it takes the best of their priors.
     */
    @Override
    public boolean weigh(int[] moves, int count, float[] weights) {
      if (!askForPriors()) {
        return false;
      }
      double most = 0;
      for (int i = 0; i < count; i++) {
        priors[i] = 0;
        for (int same = knowledge().equivalentMoves(moves[i], scratch) - 1; same >= 0; same--) {
          priors[i] = Math.max(priors[i], priorsByMove[scratch[same]]);
        }
        most = Math.max(most, priors[i]);
      }
      for (int i = 0; i < count && most > 0; i++) {
        weights[i] = (float) (priors[i] / most);
      }
      return most > 0;
    }

    /** Returns whether the evaluator gave any. */
    private boolean askForPriors() {
      follow();
      int legal = cursor.legalMoves(scratch);
      Arrays.fill(priors, 0, legal, 0);
      evaluator.priors(cursor, scratch, legal, priors);
      checkCursor();
      boolean any = false;
      for (int i = 0; i < legal; i++) {
        if (!(priors[i] >= 0 && Double.isFinite(priors[i]))) {
          String given = "gave " + Cursor.decode(scratch[i]) + " the prior " + priors[i];
          throw fault(given + ", which is not a finite number of 0 or more");
        }
        priorsByMove[scratch[i]] = priors[i];
        any |= priors[i] > 0;
      }
      return any;
    }
  }

  /** Guides a search by the playouts of a user's policy, and checks its moves. */
  public static final class PolicyGuide extends UserGuide {
    private final PlayoutPolicy policy;
    private final int[] legal = cursor.newMoveArray();
    private final int[] offered = cursor.newMoveArray();

    public PolicyGuide(Position root, PlayoutPolicy policy) {
      super("playout policy", root);
      this.policy = policy;
    }

    @Override
    public double value(SplittableRandom random, MoveSet played) {
      follow();
      Colour side = cursor.toMove();
      while (!cursor.isOver()) {
        int move = choose(random);
        played.add(cursor.toMove() == Colour.WHITE ? Engine.WHITE : Engine.BLACK, move);
        play(move);
      }
      return cursor.winner() == null ? 0 : cursor.winner() == side ? 1 : -1;
    }

    private int choose(SplittableRandom random) {
      int count = cursor.legalMoves(legal);
      System.arraycopy(legal, 0, offered, 0, count);
      int move = policy.choose(cursor, offered, count, random);
      checkCursor();
      for (int i = 0; i < count; i++) {
        if (legal[i] == move) {
          return move;
        }
      }
      throw fault("chose " + move + ", which is not the code of a legal move");
    }
  }
}
