package io.github.ferdos.ai.knowledge.making;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.ai.knowledge.Tuning;
import io.github.ferdos.core.engine.ShapeEngine;

/**
 * The game of making a shape under gravity, on at most 64 cells, with one stone a turn. A stone can
 * harm its owner here, by opening the cell above it, so no cell is dead or dominated, and pairs and
 * weights prove nothing. The {@link FollowUp} takes their place.
 */
public final class SmallGravityMaking extends ShapeMaking {
  // Merits for a pattern through the cell, by the stones that it lacks.
  private static final int[] OWN = {0, 0, 24, 4, 1};
  private static final int[] THEIRS = {0, 0, 4, 2, 1};

  // Factors, by whether the pattern's other cells are on the rows that its side is due to get.
  private static final int DUE = 5;
  private static final int NOT_DUE = 2;

  private final WordBoard board;
  private final ColumnBits columns;
  private final FollowUp followUp;
  private final long[] threats = new long[2];
  private final int[] merits = new int[Long.SIZE];

  /** Creates the knowledge for an engine of at most 64 cells. */
  public SmallGravityMaking(ShapeEngine engine) {
    super(engine, Tuning.Deepening.NEVER);
    board = new WordBoard(engine);
    columns = new ColumnBits(engine.columns(), engine.rows());
    followUp = new FollowUp(columns, board.empty());
  }

  @Override
  protected int threats(int colour) {
    threats[colour] = board.threats(colour);
    return bitCount(threats[colour] & columns.lowest(board.empty()));
  }

  @Override
  protected Answer testDeeper(int target, boolean forced) {
    int me = engine.side();
    int stones = engine.stones();
    if (survivingMoves() == 0) {
      return Answer.exactly(-Scores.win(stones + 2), target);
    }
    int high =
        switch (followUp.judge(
            board.empty(), board.live(me), board.live(me ^ 1), threats[me ^ 1])) {
          case WINS -> -Scores.win(engine.capacity());
          case HOLDS -> fullBoardScore(me);
          case FAILS -> Scores.LIMIT;
        };
    Answer answer = Answer.of(-atBest(me ^ 1, stones + 4), high, target);
    int attacker = attacker(target);
    return answer == Answer.OPEN && !board.live(attacker).anyWithin(movesLeft(attacker, target))
        ? attackFails(target)
        : answer;
  }

  /** Returns the cells that block any playable threat, and open none of the other side's. */
  private long survivingMoves() {
    long yours = threats[engine.side() ^ 1];
    long playable = columns.lowest(board.empty());
    long moves = (yours & playable) != 0 ? yours & playable : playable;
    // The next cell up may lie beyond a blocked one.
    for (long next = yours & columns.lowest(board.empty() ^ playable);
        next != 0;
        next &= next - 1) {
      moves &= ~columns.column(next);
    }
    return moves;
  }

  @Override
  public int keyWords() {
    return WordBoard.KEY_WORDS;
  }

  @Override
  public int key(int target, long[] key) {
    return board.key(key);
  }

  /** There are few moves, and one often leaves a follow-up that works. */
  @Override
  public boolean isWorthAGlance(int target) {
    return true;
  }

  @Override
  public int candidates(int target, int[] candidates) {
    int me = engine.side();
    long moves = survivingMoves();
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      merits[numberOfTrailingZeros(rest)] = 0;
    }
    if (bitCount(moves) > 1) {
      long mine = followUp.moversCells(board.empty());
      addMerits(board.live(me), moves, OWN, mine);
      addMerits(board.live(me ^ 1), moves, THEIRS, ~mine);
    }
    int count = 0;
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      int cell = numberOfTrailingZeros(rest);
      candidates[count++] =
          Candidate.of(board.move(cell, me), Math.min(merits[cell], Candidate.MAX_MERIT));
    }
    return count;
  }

  /**
   * Adds one side's patterns, given the cells that would fall to it if the columns filled in turn.
   */
  private void addMerits(LivePatterns patterns, long moves, int[] weights, long due) {
    for (int i = 0; i < patterns.count; i++) {
      long gaps = patterns.gaps[i];
      int weight = weights[Math.min(bitCount(gaps), weights.length - 1)];
      for (long rest = gaps & moves; rest != 0; rest &= rest - 1) {
        boolean falls = ((gaps ^ Long.lowestOneBit(rest)) & ~due) == 0;
        merits[numberOfTrailingZeros(rest) & (Long.SIZE - 1)] += weight * (falls ? DUE : NOT_DUE);
      }
    }
  }
}
