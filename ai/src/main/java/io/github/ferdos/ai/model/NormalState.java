package io.github.ferdos.ai.model;

import static java.lang.Integer.bitCount;
import static java.lang.Integer.numberOfTrailingZeros;

import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.internal.Codes;
import java.util.SplittableRandom;

/** The game of making a rectangle: a threat must be blocked, and a double threat cannot be. */
final class NormalState extends LinesState {
  // Merits. A threat forces the reply; stones in a line, either side's, are what threats grow from.
  private static final int DOUBLE_THREAT = 1000;
  private static final int THREAT = 64;
  private static final int OWN_IN_LINE = 40;
  private static final int THEIR_DOUBLE_THREAT = 100;
  private static final int THEIR_THREAT = 40;
  private static final int THEIRS_IN_LINE = 20;

  /** A playout takes the move of most merit after adding this much noise. */
  private static final int NOISE = 64;

  private final Reach mine = new Reach(board);
  private final Reach theirs = new Reach(board);
  private final int[] scratch = new int[horizon.area()];

  NormalState(Position position, RectangleRules rules) {
    super(position, rules);
  }

  @Override
  Verdict testInPlay(int target) {
    int stones = stones();
    if (threats(side()) > 0) {
      return exactly(Score.win(stones + 1), target);
    }
    int against = threats(side() ^ 1);
    if (against > 1) {
      return exactly(-Score.win(stones + 2), target);
    }
    int low = -horizon.noSoonerThan(stones + 4);
    Verdict verdict = Verdict.of(low, horizon.noSoonerThan(stones + 3), target);
    if (verdict != Verdict.OPEN || against == 1) {
      return verdict;
    }
    return hasDoubleThreat()
        ? Verdict.YES
        : Verdict.of(low, horizon.noSoonerThan(stones + 5), target);
  }

  @Override
  int candidatesInPlay(int[] candidates) {
    int me = side();
    for (int column = 0; column < width; column++) {
      int threats = board.inColumn(me ^ 1, column) == 0 ? 0 : board.threats(me ^ 1, column);
      if (threats != 0) {
        candidates[0] = Codes.of(column, numberOfTrailingZeros(threats), me);
        return 1;
      }
    }
    mine.prepare(me, width, height);
    theirs.prepare(me ^ 1, width, height);
    int count = 0;
    int rows = distinctRows();
    for (int columns = distinctColumns(); columns != 0; columns &= columns - 1) {
      int column = numberOfTrailingZeros(columns);
      for (int rest = rows & board.empty[column]; rest != 0; rest &= rest - 1) {
        int row = numberOfTrailingZeros(rest);
        candidates[count++] = Candidate.of(Codes.of(column, row, me), merit(column, row));
      }
    }
    return count;
  }

  private int merit(int column, int row) {
    int made = mine.closedBy(column, row);
    int spoiled = theirs.closedBy(column, row);
    return THREAT * made
        + (made > 1 ? DOUBLE_THREAT : 0)
        + OWN_IN_LINE * inLine(side(), column, row)
        + THEIR_THREAT * spoiled
        + (spoiled > 1 ? THEIR_DOUBLE_THREAT : 0)
        + THEIRS_IN_LINE * inLine(side() ^ 1, column, row);
  }

  @Override
  public boolean key(int target, long[] words) {
    return Score.end(target) > stones() + 4 && super.key(target, words);
  }

  @Override
  public int playout(SplittableRandom random, MoveSet played) {
    int start = stones();
    int me = side();
    int result = 0;
    while (stones() < horizon.area()) {
      if (!inSetUp() && threats(side()) > 0) {
        result = side() == me ? WON : -WON;
        break;
      }
      int count = candidates(scratch);
      int best = 0;
      int bestMerit = Integer.MIN_VALUE;
      for (int i = 0; i < count; i++) {
        int merit = Candidate.merit(scratch[i]) + random.nextInt(NOISE);
        if (merit > bestMerit) {
          bestMerit = merit;
          best = scratch[i];
        }
      }
      play(Candidate.move(best));
    }
    rewind(start);
    return result;
  }

  @Override
  public boolean isAttrition() {
    return false;
  }

  private int threats(int colour) {
    int count = 0;
    for (int column = 0; column < width; column++) {
      count += board.inColumn(colour, column) == 0 ? 0 : bitCount(board.threats(colour, column));
    }
    return count;
  }

  private boolean hasDoubleThreat() {
    mine.prepare(side(), width, height);
    int rows = distinctRows();
    for (int columns = distinctColumns(); columns != 0; columns &= columns - 1) {
      int column = numberOfTrailingZeros(columns);
      for (int rest = rows & board.empty[column]; rest != 0; rest &= rest - 1) {
        if (mine.closedBy(column, numberOfTrailingZeros(rest)) > 1) {
          return true;
        }
      }
    }
    return false;
  }

  private static Verdict exactly(int score, int target) {
    return Verdict.of(score, score, target);
  }
}
