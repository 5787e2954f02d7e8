package io.github.ferdos.ai.knowledge;

import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Moves;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Any rules, of which it assumes only the symmetry that they claim. It sees wins in one, and for a
 * tree search also the threats that must be blocked, and those that cannot be. The solver tries
 * first the moves that make threats, that keep safe moves and that leave the opponent few.
 */
public class AnyRules extends Knowledge {
  // Priorities.
  private static final int SAFE_MOVE = 64;
  private static final int THREAT = 128;

  /** With at most so many plies left, the solver may well search to the end of the game. */
  private static final int FEW_PLIES = 32;

  /** A question that ends within this many plies is worth neither a key nor priorities. */
  private static final int NEAR = 2;

  /**
   * A look-ahead asks the rules about each reply to each move, which only a deeper search repays.
   */
  private static final int TOO_NEAR_TO_LOOK_AHEAD = 4;

  /**
   * A side's moves that win at once, and those that do not lose at once.
   *
   * @param examined whether the rules were asked; if not, every move is merely guessed to be quiet
   */
  private record Choices(int winning, int safe, boolean examined) {
    static final Choices A_WIN = new Choices(1, 1, true);
  }

  private final Engine engine;
  private final Refutations refutations;
  private final History history = new History();
  private final int[] scratch;

  /**
   * For each side, the last move found to win. A threat wins against most moves, so it goes first.
   */
  private final int[] lastWins = {-1, -1};

  // A search asks about a position again and again, so its choices are kept until the next move.
  private Choices counted = Choices.A_WIN;
  private int countedDepth = -1;

  private boolean answersOutOfTurn = true;
  private final Endings endings;

  /**
   * Whether each side has moves of its own. If both have the same, counts of moves compare nothing,
   * and a threat is a win for whoever moves next, so there is none to block.
   */
  private final boolean partisan;

  /** Creates the knowledge for an engine. */
  public AnyRules(Engine engine) {
    this(engine, Tuning.Sharing.GRAVE);
  }

  /** Takes the sharing that suits a subclass's estimates. */
  protected AnyRules(Engine engine, Tuning.Sharing sharing) {
    super(engine, true, tuning(engine, sharing));
    partisan = isPartisan(engine);
    this.engine = engine;
    refutations = new Refutations(engine);
    endings = new Endings(engine.capacity());
    scratch = engine.newMoveArray();
  }

  private static Tuning tuning(Engine engine, Tuning.Sharing sharing) {
    boolean few = engine.pliesLeft() <= FEW_PLIES;
    Tuning.Deepening deepening = few ? Tuning.Deepening.SPARINGLY : Tuning.Deepening.FIRST;
    // Near the end, more nodes mean more proofs. A test is slow, since it asks about every move.
    return new Tuning(deepening, sharing, !few && sharing == Tuning.Sharing.GRAVE, true);
  }

  /**
   * Plays on until it has seen both sides' moves, and returns whether they share no colour. So the
   * answer is the same for either side, and for any colours in which a game may be drawn.
   */
  private static boolean isPartisan(Engine engine) {
    int depth = engine.depth();
    int[] moves = engine.newMoveArray();
    int[] colours = new int[2];
    while (!engine.isOver()) {
      int count = engine.legalMoves(moves);
      for (int i = 0; i < count; i++) {
        colours[engine.side()] |= 1 << Moves.colour(moves[i]);
      }
      if (colours[engine.side() ^ 1] != 0) {
        break;
      }
      engine.play(moves[--count]);
      while (engine.isOver() && count > 0) {
        engine.undo();
        engine.play(moves[--count]);
      }
    }
    engine.undoTo(depth);
    return (colours[0] & colours[1]) == 0 && Math.max(colours[0], colours[1]) < 3;
  }

  @Override
  public void play(int move) {
    countedDepth = -1;
    engine.play(move);
  }

  /** Counts the moves of the side to move, and stops at a win, of which it needs only one. */
  private Choices choices() {
    if (countedDepth != engine.depth()) {
      int side = engine.side();
      int count = engine.legalMoves(scratch);
      int last = Arrays.binarySearch(scratch, 0, count, lastWins[side]);
      boolean wins = last >= 0 && engine.winnerAfter(scratch[last], side) == side;
      counted =
          wins
              ? Choices.A_WIN
              : endings.isWorthAsking(engine.clock())
                  ? count(side, count)
                  : new Choices(0, count, false);
      if (counted.examined) {
        endings.add(
            engine.clock(), counted.winning > 0 || counted.safe == 0 || counted.safe < count);
      }
      countedDepth = engine.depth();
    }
    return counted;
  }

  /**
   * Rules may rely on the order of play. This only orders moves, so those that fail are not asked
   * again.
   */
  private Choices choicesOutOfTurn() {
    try {
      if (answersOutOfTurn) {
        int count = engine.movesOutOfTurn(scratch);
        boolean lively = endings.isLivelyNear(engine.clock());
        return lively ? count(engine.side() ^ 1, count) : new Choices(0, count, false);
      }
    } catch (RuntimeException | AssertionError outOfTurn) {
      answersOutOfTurn = false;
    }
    return new Choices(0, 0, false);
  }

  private Choices count(int side, int moves) {
    int winning = 0;
    int safe = 0;
    for (int i = 0; i < moves; i++) {
      int winner = engine.winnerAfter(scratch[i], side);
      if (winner == side && side == engine.side()) {
        lastWins[side] = scratch[i];
        return Choices.A_WIN;
      }
      winning += winner == side ? 1 : 0;
      safe += winner == (side ^ 1) ? 0 : 1;
    }
    return new Choices(winning, safe, true);
  }

  @Override
  protected Answer testInPlay(int target) {
    int soonest = Scores.win(engine.clock() + 1);
    Answer answer = Answer.of(-soonest, soonest, target);
    if (answer != Answer.OPEN) {
      return answer;
    }
    Choices choices = choices();
    if (!choices.examined()) {
      return answer;
    }
    if (choices.winning() > 0 || choices.safe() == 0) {
      return Answer.exactly(choices.winning() > 0 ? soonest : -soonest, target);
    }
    int later = noSoonerThan(engine.clock() + 2);
    return Answer.of(-later, later, target);
  }

  @Override
  public int proof() {
    int proof = super.proof();
    boolean lost =
        proof == Proved.OPEN
            && mayBeThreatened()
            && refutations.refutesAll(scratch, engine.legalMoves(scratch));
    return lost ? Proved.LOSS : proof;
  }

  /**
   * Returns whether to look for threats: always at the root and after each of its moves, so that no
   * win in three plies is missed, and deeper down at stages where they have been seen.
   */
  private boolean mayBeThreatened() {
    return partisan && (engine.depth() <= 1 || endings.isLivelyNear(engine.clock()));
  }

  /** A bare move is a candidate of no priority. */
  @Override
  public int candidates(int[] candidates) {
    if (engine.depth() == 0 && engine.movesWonBy(engine.side(), candidates) > 0) {
      return 1; // Deeper down, a search has the proof before it asks for moves.
    }
    int count = engine.legalMoves(candidates);
    boolean looks = engine.depth() == 0 || mayBeThreatened();
    return looks ? refutations.removeRefuted(candidates, count) : count;
  }

  @Override
  public int candidates(int target, int[] candidates) {
    int count = engine.legalMoves(candidates);
    history.rank(engine.side(), candidates, count);
    return count;
  }

  @Override
  public boolean triesEveryMove() {
    return true;
  }

  @Override
  public boolean isWorthLookingAhead(int target) {
    return partisan && pliesLeft(target) > TOO_NEAR_TO_LOOK_AHEAD;
  }

  @Override
  public int standing() {
    if (!partisan) {
      return 0;
    }
    Choices mine = choices();
    Choices theirs = choicesOutOfTurn();
    return SAFE_MOVE * (mine.safe() - theirs.safe()) - THREAT * theirs.winning();
  }

  @Override
  public void learn(int move, int target) {
    history.add(engine.side(), move, pliesLeft(target));
  }

  @Override
  public int key(int target, long[] key) {
    return isNear(target) ? NO_KEY : super.key(target, key);
  }

  /**
   * Every target asks whether one side wins within some plies. Rules never see the ply, so the
   * answer holds wherever the position recurs, and is kept as if the clock counted its stones.
   * Under a limit, any win is a win within the plies left.
   */
  @Override
  public int storedTarget(int target) {
    if (!engine.isLimited() && (target == Scores.ANY_WIN || target == Scores.DRAW)) {
      return target;
    }
    int win = Scores.win(engine.stoneCount() + pliesLeft(target));
    return target > 0 ? win : Scores.denial(win);
  }

  /** Returns whether a question ends so soon that it is quicker to search than to prepare for. */
  protected final boolean isNear(int target) {
    return pliesLeft(target) <= NEAR;
  }

  /** Returns the most plies that can bear on a target. */
  private int pliesLeft(int target) {
    int end = Scores.end(Math.max(target, Scores.denial(target)));
    return Math.min(end, engine.capacity()) - engine.clock();
  }

  @Override
  public int estimate(SplittableRandom random, MoveSet played) {
    long seed = random.nextLong();
    return WON * sign(engine.safePlayout(seed, played));
  }

  /** Counts the next moves that would end the game in the side's favour, unless a reply wins. */
  @Override
  public int rate(int side) {
    int wins = engine.movesWonBy(engine.side(), scratch);
    if (engine.side() == side) {
      return wins > 0 ? DECISIVE : 0;
    }
    return wins > 0 ? -DECISIVE - wins : engine.movesWonBy(side, scratch);
  }

  /** The history heuristic: a move that has settled large searches is likely to settle the next. */
  private static final class History {
    /** The priority of the move with the best record. It is less than one safe move is worth. */
    private static final int BEST = 60;

    /** Searches of more plies than this count alike, so that no sum overflows. */
    private static final int DEEP = 24;

    private final long[][] credit = new long[2][1 << Moves.BITS];

    /** Credits a side's move with a search that had so many plies to go. */
    void add(int side, int move, int plies) {
      credit[side][move] += 1L << Math.min(plies, DEEP);
    }

    /** Turns so many of a side's moves into {@link Candidate}s. */
    void rank(int side, int[] moves, int count) {
      long most = 1;
      for (int i = 0; i < count; i++) {
        most = Math.max(most, credit[side][moves[i]]);
      }
      for (int i = 0; i < count; i++) {
        moves[i] = Candidate.of(moves[i], (int) (BEST * credit[side][moves[i]] / most));
      }
    }
  }

  /**
   * How often some move has ended the game, at each stage. Asking the rules about every move is
   * most of a search's work, and in many games it finds nothing until the end is near.
   */
  private static final class Endings {
    /** A stage is quiet if fewer than one position in so many has had an ending. */
    private static final int RARE = 256;

    /** Of a quiet stage's positions, the first so many are examined, and then one in so many. */
    private static final int SAMPLE = 16;

    private final long[] met;
    private final long[] examined;
    private final long[] found;

    Endings(int capacity) {
      met = new long[capacity + 1];
      examined = met.clone();
      found = met.clone();
    }

    boolean isLively(int clock) {
      return found[clock] * RARE > examined[clock];
    }

    /** Returns whether the side to move or the other has often been able to end the game. */
    boolean isLivelyNear(int clock) {
      return isLively(clock) || isLively(clock + 1);
    }

    boolean isWorthAsking(int clock) {
      return isLively(clock) || ++met[clock] <= SAMPLE || met[clock] % SAMPLE == 0;
    }

    void add(int clock, boolean ending) {
      examined[clock]++;
      found[clock] += ending ? 1 : 0;
    }
  }
}
