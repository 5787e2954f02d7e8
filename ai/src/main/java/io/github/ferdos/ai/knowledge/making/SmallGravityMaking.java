package io.github.ferdos.ai.knowledge.making;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;

import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.core.engine.ShapeEngine;
import java.util.Arrays;

/**
 * The game of making a shape under gravity, on at most 64 cells, with one stone a turn. A stone can
 * harm its owner here, by opening the cell above it, so no cell is dead or dominated, and most
 * pairs and all weights prove nothing. The {@link FollowUp} takes their place.
 */
public final class SmallGravityMaking extends ShapeMaking {
  // Priorities for a pattern through the cell, by the stones that it lacks.
  private static final int[] OWN = {0, 0, 16, 6, 1};
  private static final int[] THEIRS = {0, 0, 2, 2, 1};

  // Factors, by whether the pattern's other cells are on rows of its side's parity.
  private static final int OWN_PARITY = 5;
  private static final int OTHER_PARITY = 2;

  // A cell's history moves a sixteenth of the way to 1024 when it reaches a target, and to 0 when
  // another does. A sixteenth of it counts as priority.
  private static final int FULL_HISTORY = 1024;
  private static final int SIXTEENTH = 4;

  private final WordBoard board;
  private final ColumnBits columns;
  private final ShiftedPatterns[] patterns = new ShiftedPatterns[2];
  private final FollowUp followUp;
  private final long[] threats = new long[2];
  private final int[] priorities = new int[Long.SIZE];
  private final int[][] history = new int[2][Long.SIZE];

  /** Creates the knowledge for an engine of at most 64 cells. */
  public SmallGravityMaking(ShapeEngine engine) {
    super(engine, Tuning.Deepening.NEVER);
    board = new WordBoard(engine);
    columns = new ColumnBits(engine.columns(), engine.rows());
    Arrays.setAll(patterns, colour -> new ShiftedPatterns(board.live(colour)));
    followUp = new FollowUp(engine, patterns, columns, board.empty());
  }

  @Override
  protected int threats(int colour) {
    threats[colour] = patterns[colour].unionNearlyInside(engine.word(colour)) & board.empty();
    return bitCount(threats[colour] & columns.lowest(board.empty()));
  }

  @Override
  protected Answer testDeeper(int target, boolean forced) {
    int me = engine.side();
    int stones = engine.clock();
    if (survivingMoves() == 0) {
      return Answer.exactly(-Scores.win(stones + 2), target);
    }
    int high =
        switch (followUp.judge(me, board.empty(), threats[me ^ 1])) {
          case WINS -> -Scores.win(engine.capacity());
          case HOLDS -> fullBoardScore(me);
          case FAILS -> Scores.LIMIT;
        };
    return orOutOfReach(Answer.of(-atBest(me ^ 1, stones + 4), high, target), target);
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

  /**
   * The cells of idle columns count as filled. The number of stones still says how many they are.
   */
  @Override
  public int key(int target, long[] key) {
    long mine = liveCells(engine.side());
    long yours = liveCells(engine.side() ^ 1);
    return board.key(board.empty() & busyColumns(mine | yours), mine, yours, key);
  }

  /**
   * Returns the cells of the patterns that a colour may yet fill. The game ends on a cell that is a
   * threat of both sides, so none above it is ever played.
   */
  private long liveCells(int colour) {
    long unreached = columns.above(threats[0] & threats[1]) & board.empty();
    return patterns[colour].unionInside(board.unblocked() & ~(engine.word(colour ^ 1) | unreached));
  }

  /**
   * The other columns are <em>idle</em>: a move there only passes the turn, in one as in another.
   */
  private long busyColumns(long liveCells) {
    return columns.whole(liveCells & board.empty());
  }

  /** There are few moves, and one often leaves a follow-up that works. */
  @Override
  public boolean isWorthLookingAhead(int target) {
    return true;
  }

  @Override
  public void learn(int move, int target) {
    int[] own = history[engine.side()];
    for (long rest = columns.lowest(board.empty()); rest != 0; rest &= rest - 1) {
      int cell = numberOfTrailingZeros(rest);
      int goal = Long.lowestOneBit(rest) == engine.bit(move) ? FULL_HISTORY : 0;
      own[cell] += (goal - own[cell]) >> SIXTEENTH;
    }
  }

  @Override
  public int candidates(int target, int[] candidates) {
    int me = engine.side();
    long moves = survivingMoves();
    long idle = moves & ~busyColumns(liveCells(me) | liveCells(me ^ 1));
    moves ^= idle & (idle - 1);
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      priorities[numberOfTrailingZeros(rest)] =
          history[me][numberOfTrailingZeros(rest)] >> SIXTEENTH;
    }
    if (bitCount(moves) > 1) {
      long mine = followUp.moversCells(board.empty());
      addPriorities(me, moves, OWN, mine);
      addPriorities(me ^ 1, moves, THEIRS, ~mine);
    }
    int count = 0;
    for (long rest = moves; rest != 0; rest &= rest - 1) {
      int cell = numberOfTrailingZeros(rest);
      candidates[count++] =
          Candidate.of(board.move(cell, me), Math.min(priorities[cell], Candidate.MAX_PRIORITY));
    }
    return count;
  }

  /**
   * Adds one side's patterns, given the cells that would fall to it if the columns filled in turn.
   */
  private void addPriorities(int colour, long moves, int[] weights, long due) {
    ShiftedPatterns own = patterns[colour];
    long empty = board.empty();
    for (int form = 0; form < own.forms(); form++) {
      long live = own.inside(form, empty | engine.word(colour)) & own.touching(form, moves);
      for (; live != 0; live &= live - 1) {
        long gaps = own.cells(form, live) & empty;
        int weight = weights[Math.min(bitCount(gaps), weights.length - 1)];
        for (long rest = gaps & moves; rest != 0; rest &= rest - 1) {
          boolean falls = ((gaps ^ Long.lowestOneBit(rest)) & ~due) == 0;
          priorities[numberOfTrailingZeros(rest) & (Long.SIZE - 1)] +=
              weight * (falls ? OWN_PARITY : OTHER_PARITY);
        }
      }
    }
  }
}
