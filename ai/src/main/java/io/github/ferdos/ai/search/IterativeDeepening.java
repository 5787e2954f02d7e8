package io.github.ferdos.ai.search;

import io.github.ferdos.ai.Meter;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.ai.knowledge.Proved;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.core.engine.Engine;
import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;

/**
 * One alpha-beta search of an unfinished position, by iterative deepening with killer moves. A
 * value is for the side to move: a guess from -1 to 1, or a {@link Scores} for a proved result. A
 * win's score is far above 1, so it outweighs any guess.
 */
public final class IterativeDeepening {
  private final Guide guide;
  private final Knowledge knowledge;
  private final Engine engine;
  private final SplittableRandom random;
  private final Meter meter;
  private final Priors priors;
  private final MoveSet unused = new MoveSet();

  /** For each depth, the move that was best there most recently. */
  private final int[] killers;

  /** Once this is set, every value that comes back is meaningless. */
  private boolean stopped;

  /** Whether this iteration has met a leaf that a deeper one could know better. */
  private boolean guessed;

  /** Sets a search up, which takes a step for each position. */
  public IterativeDeepening(Guide guide, Meter meter) {
    this.guide = guide;
    this.meter = meter;
    random = meter.random();
    knowledge = guide.knowledge();
    engine = knowledge.engine();
    priors = new Priors(guide);
    killers = new int[engine.capacity()];
    Arrays.fill(killers, -1);
  }

  /**
   * Returns the best move. Each iteration starts with the best so far, so one that is cut short
   * still counts for the moves that it finished.
   */
  public int bestMove(int maxDepth) {
    int[] moves = rootMoves();
    for (int depth = 1; depth <= maxDepth; depth++) {
      guessed = false;
      double best = -Scores.LIMIT;
      for (int i = 0; i < moves.length && !stopped; i++) {
        double value = valueOf(moves[i], depth, best, Scores.LIMIT);
        if (value > best && !stopped) {
          best = value;
          bringToFront(moves, i);
        }
      }
      if (stopped || !guessed || Math.abs(best) > 1 || moves.length == 1) {
        break;
      }
    }
    return moves[0];
  }

  /** Lists equivalent moves apart, in random order, since an evaluator may tell them apart. */
  private int[] rootMoves() {
    int[] moves = engine.newMoveArray();
    int count = engine.movesWonBy(engine.side(), moves);
    if (count > 0) {
      return new int[] {moves[random.nextInt(count)]};
    }
    int[] same = engine.newMoveArray();
    BitSet listed = new BitSet();
    for (int move : rankedMoves()) {
      for (int left = knowledge.equivalentMoves(move, same); left > 0; left--) {
        int pick = random.nextInt(left);
        if (!listed.get(same[pick])) {
          listed.set(same[pick]);
          moves[count++] = same[pick];
        }
        same[pick] = same[left - 1];
      }
    }
    return Arrays.copyOf(moves, count > 0 ? count : engine.legalMoves(moves));
  }

  /** Returns a move's value for the side that makes it, who need not give up the turn. */
  private double valueOf(int move, int depth, double alpha, double beta) {
    int mover = engine.side();
    knowledge.play(move);
    double value =
        engine.side() == mover ? search(depth - 1, alpha, beta) : -search(depth - 1, -beta, -alpha);
    knowledge.undo();
    return value;
  }

  /**
   * Returns the value if it is between alpha and beta, or else a bound on the same side of them.
   */
  private double search(int depth, double alpha, double beta) {
    stopped = !meter.step();
    if (stopped || engine.isOver()) {
      return knowledge.finalScore();
    }
    int proof = knowledge.proof();
    if (proof != Proved.OPEN) {
      return proof * Scores.win(engine.clock() + 1);
    }
    if (depth == 0) {
      guessed = true;
      return guide.value(random, unused);
    }
    int[] moves = rankedMoves();
    for (int i = 1; i < moves.length; i++) {
      if (moves[i] == killers[engine.depth()]) {
        bringToFront(moves, i);
      }
    }
    double best = -Scores.win(engine.clock() + 1); // With no move worth trying, every move loses.
    for (int i = 0; i < moves.length && best < beta && !stopped; i++) {
      double value = valueOf(moves[i], depth, Math.max(alpha, best), beta);
      if (value > Math.max(alpha, best)) {
        killers[engine.depth()] = moves[i];
      }
      best = Math.max(best, value);
    }
    return best;
  }

  private int[] rankedMoves() {
    int[] moves = new int[priors.rank(random.nextLong())];
    for (int i = 0; i < moves.length; i++) {
      moves[i] = priors.move(i);
    }
    return moves;
  }

  private static void bringToFront(int[] moves, int index) {
    int move = moves[index];
    System.arraycopy(moves, 0, moves, 1, index);
    moves[0] = move;
  }
}
