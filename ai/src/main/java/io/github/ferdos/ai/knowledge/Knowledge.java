package io.github.ferdos.ai.knowledge;

import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.engine.Engine;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What is known about the position on an {@link Engine}: bounds on its {@link Scores}, which moves
 * are worth trying and in what order, its key, and how a leaf is valued. This is all that a search
 * sees of a game. Not thread-safe: each thread has its own, on its own engine.
 */
public abstract class Knowledge {
  /** The result of a playout that is clearly won. */
  public static final int WON = 8;

  /** In place of a key's tag: the position is quicker to search than to look up. */
  public static final int NO_KEY = -1;

  /** A rating that outweighs any count of cells. */
  public static final int DECISIVE = 1 << 28;

  /** A move that there was no time to rate ranks just below a harmless one. */
  private static final int UNSEEN = -1;

  private final Engine engine;
  private final boolean canDraw;
  private final Tuning tuning;
  private @Nullable BoardKey boardKey;

  protected Knowledge(Engine engine, boolean canDraw, Tuning tuning) {
    this.engine = engine;
    this.canDraw = canDraw;
    this.tuning = tuning;
  }

  /** Returns the engine. Play on it through {@link #play}, and take back through {@link #undo}. */
  public final Engine engine() {
    return engine;
  }

  /** Returns false if it is known that no game ends in a draw. */
  public final boolean canDraw() {
    return canDraw;
  }

  /** Returns the settings under which the searches do best at this kind of game. */
  public final Tuning tuning() {
    return tuning;
  }

  /** Plays any legal move. */
  public void play(int move) {
    engine.play(move);
  }

  /** Takes back the last move. */
  public final void undo() {
    engine.undo();
  }

  /** Says, without search, whether the side to move can reach a score. Never open once over. */
  public final Answer test(int target) {
    return engine.isOver() ? Answer.exactly(finalScore(), target) : testInPlay(target);
  }

  /** As {@link #test}, in an unfinished game. */
  protected abstract Answer testInPlay(int target);

  /** Returns the {@link Proved} that takes no search. It is never open once the game is over. */
  public int proof() {
    Answer wins = test(Scores.ANY_WIN);
    if (wins != Answer.NO) {
      return wins == Answer.YES ? Proved.WIN : Proved.OPEN;
    }
    Answer draws = canDraw ? test(Scores.DRAW) : Answer.NO;
    return draws == Answer.YES ? Proved.DRAW : draws == Answer.NO ? Proved.LOSS : Proved.OPEN;
  }

  /** Returns the score of a finished game, for the side that would move next. */
  public final int finalScore() {
    return sign(engine.winner()) * Scores.win(engine.clock());
  }

  /**
   * Writes the {@link Candidate}s of an unfinished game, and returns their number. A legal move
   * that is left out gives no better a result (a win, a draw or a loss) than one of them. There may
   * be none if every move loses.
   */
  public abstract int candidates(int[] candidates);

  /**
   * Writes {@link Candidate}s such that, if any move reaches the target, one of them does. It is
   * valid only straight after {@link #test} has left this target open.
   */
  public int candidates(int target, int[] candidates) {
    return candidates(candidates);
  }

  /**
   * Returns true only if the candidates for every target are all the legal moves, so that nothing
   * but {@link #test} cuts a search short.
   */
  public boolean triesEveryMove() {
    return false;
  }

  /**
   * Returns whether some move is so likely to reach this target by a bound alone that it pays to
   * test them all before searching any.
   */
  public boolean isWorthLookingAhead(int target) {
    return false;
  }

  /**
   * Returns how good an unfinished game looks to the side to move, in units of priority, so that a
   * look-ahead can order the moves that lead here.
   */
  public int standing() {
    return 0;
  }

  /** Hears that a search has found this move to reach a target, which may order later moves. */
  public void learn(int move, int target) {}

  /** Returns true only if a move is no better than one of the first {@code count} candidates. */
  public boolean isDominated(int move, int[] candidates, int count) {
    return false;
  }

  /** Writes moves that are the same as this one by symmetry, itself included, and counts them. */
  public int equivalentMoves(int move, int[] moves) {
    moves[0] = move;
    return 1;
  }

  /**
   * Returns a game at this position that has no draws, and that this side wins if it can win this
   * one; or nothing, if no such game is quicker to search. Its keys suit the same table.
   */
  public Optional<Knowledge> relaxed(int side) {
    return Optional.empty();
  }

  /** Returns the length of a key. It depends only on the rules, the size and the blocked cells. */
  public int keyWords() {
    return boardKey().words() + (engine.remembers() ? 1 : 0);
  }

  /**
   * Writes a key and returns its tag, which is up to 24 more bits of it; or returns {@link
   * #NO_KEY}. Positions with equal keys and tags have equal answers on the {@linkplain
   * #storedTarget stored form} of any target that gives them that key. It is valid only straight
   * after {@link #test} has left this target open.
   */
  public int key(int target, long[] key) {
    // A memory that the key has no room for is rare, and must not be mistaken for none.
    if (engine.memory() != 0 && key.length == boardKey().words()) {
      return NO_KEY;
    }
    boardKey().write(key);
    return 0;
  }

  /**
   * Returns the target under which a table keeps the answer on this one. It may not depend on the
   * path to the position. Where the clock counts the stones, which a key has, it is the same.
   */
  public int storedTarget(int target) {
    return target;
  }

  /**
   * Values a leaf of a tree search, as a rule by a playout, and returns from {@code -WON} to {@code
   * WON} for the side to move. The game must be unfinished, and stays as it is. Under {@link
   * Tuning#sharing} it adds the moves that it played to the set.
   */
  public abstract int estimate(SplittableRandom random, MoveSet played);

  /**
   * Returns the share of the usual bonus for little-tried moves that a search by {@link #estimate}
   * needs. Results that are shared among all moves leave little to explore.
   */
  public float explorationShare() {
    return tuning.sharing() == Tuning.Sharing.GRAVE ? 0.1f : 1;
  }

  /**
   * Returns how good an unfinished game looks at a glance for the side that has just moved, within
   * one and a half times {@link #DECISIVE} of zero. It proves nothing.
   */
  public abstract int rate(int side);

  /**
   * Returns, in order, the {@link #rate} after each legal move, for its mover. A finished game
   * outweighs any. After the stop, slow knowledge rates only the moves that finish it.
   */
  public final Map<Move, Integer> rateMoves(BooleanSupplier stopped) {
    Map<Move, Integer> ratings = new LinkedHashMap<>();
    int mover = engine.side();
    int[] moves = engine.newMoveArray();
    for (int i = 0, count = engine.legalMoves(moves); i < count; i++) {
      play(moves[i]);
      int rating =
          engine.isOver()
              ? sign(engine.winner()) * sign(mover) * 2 * DECISIVE
              : tuning.slow() && stopped.getAsBoolean() ? UNSEEN : rate(mover);
      undo();
      ratings.put(Cursor.decode(moves[i]), rating);
    }
    return ratings;
  }

  /** Returns 1 if this is the side to move, -1 if it is the other, and 0 for nobody. */
  protected final int sign(int side) {
    return side == Engine.NOBODY ? 0 : side == engine.side() ? 1 : -1;
  }

  /** Returns the most that a side scores if it cannot win before this clock. */
  protected final int noSoonerThan(int clock) {
    return clock <= engine.capacity() ? Scores.win(clock) : Scores.DRAW;
  }

  private BoardKey boardKey() {
    if (boardKey == null) {
      boardKey = new BoardKey(engine);
    }
    return boardKey;
  }

  /**
   * The settings under which the searches do best at some kind of game. None changes a proof.
   *
   * @param deepening when the solver looks for short wins, a ply at a time
   * @param sharing how far a tree search takes a move that is good later to be good now too
   * @param lateExpansion whether a node costs so many playouts that a leaf should wait for its own
   * @param slow whether one {@link Knowledge#test} may take so long that a search must look at its
   *     budget before each
   */
  public record Tuning(Deepening deepening, Sharing sharing, boolean lateExpansion, boolean slow) {
    /** Which other games' results a tree search credits to a move. */
    public enum Sharing {
      NONE,
      /** Those in which it came later, beside priors that are worth exploring. */
      RAVE,
      /** Those of the whole search too, since nothing else is known about the moves. */
      GRAVE
    }

    /** The place of iterative deepening beside the question of who wins at all. */
    public enum Deepening {
      /** Games are long, and a limit on their length saves little. */
      NEVER,
      /** The winner is nearly always the quicker to find, so short wins get only short turns. */
      SPARINGLY,
      /** Either may be the quicker by far, so they take turns. */
      ALONGSIDE,
      /** A short win is all that the solver is likely to find. */
      FIRST
    }
  }
}
