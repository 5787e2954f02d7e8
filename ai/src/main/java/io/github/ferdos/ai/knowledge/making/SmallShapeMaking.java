package io.github.ferdos.ai.knowledge.making;

import static java.lang.Long.numberOfTrailingZeros;

import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Goal;
import io.github.ferdos.core.engine.ShapeEngine;
import java.util.Optional;

/**
 * The game of making a shape on at most 64 cells that are not blocked, with one stone a turn and no
 * gravity. With each pattern in one word, it can afford {@link Pairings} and dominated cells.
 */
public final class SmallShapeMaking extends ShapeMaking {
  /** In a priority, the attacker's patterns count for this many times the defender's. */
  private static final int ATTACK = 3;

  /**
   * A pattern that lacks this many stones or more adds one to a priority, and each fewer doubles
   * it.
   */
  private static final int FAR = 10;

  private final WordBoard board;
  private final Pairings pairings;

  /** Whether only one side's patterns count, so that paired ones are as good as gone. */
  private final boolean makerBreaker;

  private final int[] priorities = new int[Long.SIZE];

  /** For each cell: the cells that are in every pattern through it. */
  private final long[] companions = new long[Long.SIZE];

  /** Creates the knowledge for an engine of at most 64 cells. */
  public SmallShapeMaking(ShapeEngine engine) {
    super(engine, Tuning.Deepening.ALONGSIDE);
    board = new WordBoard(engine);
    pairings = new Pairings(engine.patterns().count());
    makerBreaker = engine.goal() != Goal.MAKE;
  }

  /** If a side cannot fill a pattern even when the other's do not count, it cannot win. */
  @Override
  public Optional<Knowledge> relaxed(int side) {
    Goal goal = side == Engine.WHITE ? Goal.WHITE_MAKES : Goal.BLACK_MAKES;
    return makerBreaker
        ? Optional.empty()
        : Optional.of(new SmallShapeMaking(engine.withGoal(goal)));
  }

  @Override
  protected int threats(int colour) {
    return Long.bitCount(board.threats(colour));
  }

  @Override
  protected Answer testDeeper(int target, boolean forced) {
    int attacker = attacker(target);
    LivePatterns attack = board.live(attacker);
    if (pairings.breakerWins(
        attack, movesLeft(attacker, target), attacker == engine.side(), makerBreaker)) {
      return attackFails(target);
    }
    return forcesWin(target, forced) ? Answer.YES : Answer.OPEN;
  }

  /** One of a breaker's moves often leaves a pairing. */
  @Override
  public boolean isWorthLookingAhead(int target) {
    return makerBreaker && attacker(target) != engine.side();
  }

  @Override
  public int keyWords() {
    return WordBoard.KEY_WORDS;
  }

  @Override
  public int key(int target, long[] key) {
    return makerBreaker && target == Scores.ANY_WIN
        ? board.keyOfWinner(pairings.unpaired(), key)
        : board.key(key);
  }

  /**
   * Only the patterns that bear on the target count here: those that can be filled before its
   * limit, and of a maker's, those that the last test left {@linkplain Pairings#unpaired unpaired}.
   *
   * <p>A cell is dominated by another that lies in every such pattern through it. Whoever takes it
   * could take the other instead, and play on as if the two had changed places: every pattern of
   * its own is then no further from full, and none of the other side's is nearer.
   */
  @Override
  public int candidates(int target, int[] candidates) {
    int me = engine.side();
    long forced = board.threats(me ^ 1);
    if (forced != 0) {
      candidates[0] = board.move(numberOfTrailingZeros(forced), me);
      return 1;
    }
    int attacker = attacker(target);
    for (long rest = board.empty(); rest != 0; rest &= rest - 1) {
      priorities[numberOfTrailingZeros(rest)] = 0;
      companions[numberOfTrailingZeros(rest)] = -1;
    }
    LivePatterns attack = makerBreaker ? pairings.unpaired() : board.live(attacker);
    long moves =
        add(attack, movesLeft(attacker, target), ATTACK)
            | add(board.live(attacker ^ 1), movesLeft(attacker ^ 1, target), 1);
    if (forcing.findDefences(me ^ 1, movesToFear(target), worthTrying)) {
      moves &= board.word(worthTrying);
    }
    int count = 0;
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      int cell = numberOfTrailingZeros(rest);
      if ((companions[cell] & moves) == 1L << cell) {
        candidates[count++] =
            Candidate.of(board.move(cell, me), Math.min(priorities[cell], Candidate.MAX_PRIORITY));
      } else {
        moves ^= 1L << cell; // Of cells that dominate each other, the last stays.
      }
    }
    return count;
  }

  /** Takes in the patterns that lack at most so many stones, and returns their empty cells. */
  private long add(LivePatterns patterns, int moves, int factor) {
    long cells = 0;
    for (int i = 0; i < patterns.count; i++) {
      long gaps = patterns.gaps[i];
      int missing = Long.bitCount(gaps);
      if (missing <= moves) {
        int weight = factor << Math.max(0, FAR - missing);
        cells |= gaps;
        for (long rest = gaps; rest != 0; rest &= rest - 1) {
          int cell = numberOfTrailingZeros(rest) & (Long.SIZE - 1);
          priorities[cell] += weight;
          companions[cell] &= gaps;
        }
      }
    }
    return cells;
  }
}
