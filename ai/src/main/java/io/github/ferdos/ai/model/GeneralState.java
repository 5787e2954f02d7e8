package io.github.ferdos.ai.model;

import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Position;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** Any rules, of which it assumes only the symmetry that they claim. It sees wins in one. */
final class GeneralState implements State {
  private final Cursor cursor;
  private final ExactKey key;
  private final int startStones;
  private final int capacity;
  private final int[] line;
  private final int[] scratch;

  GeneralState(Position position) {
    cursor = position.cursor();
    key = new ExactKey(position);
    startStones = position.board().stoneCount();
    capacity = startStones + position.board().emptyCells().size();
    line = new int[capacity];
    scratch = cursor.newMoveArray();
  }

  @Override
  public int side() {
    return Sides.of(cursor.toMove());
  }

  @Override
  public int stones() {
    return startStones + cursor.depth();
  }

  @Override
  public void play(int move) {
    line[cursor.depth()] = move;
    cursor.play(move);
    key.put(move);
  }

  @Override
  public void undo() {
    cursor.undo();
    key.remove(line[cursor.depth()]);
  }

  @Override
  public Verdict test(int target) {
    if (cursor.isOver()) {
      int score = sign(cursor.winner()) * Score.win(stones());
      return Verdict.of(score, score, target);
    }
    int soonest = Score.win(stones() + 1);
    Verdict verdict = Verdict.of(-soonest, soonest, target);
    if (verdict != Verdict.OPEN) {
      return verdict;
    }
    if (cursor.winningMoves(scratch) > 0) {
      return Verdict.YES;
    }
    return Verdict.of(-soonest, stones() + 2 <= capacity ? soonest - 1 : Score.DRAW, target);
  }

  @Override
  public int candidates(int[] candidates) {
    return cursor.legalMoves(candidates); // A bare move is a candidate of no merit.
  }

  @Override
  public int maxMoves() {
    return scratch.length;
  }

  @Override
  public int keyWords() {
    return key.words();
  }

  @Override
  public boolean key(int target, long[] words) {
    key.write(cursor, words);
    return true;
  }

  @Override
  public int playout(SplittableRandom random, MoveSet played) {
    return WON * sign(cursor.playout(random));
  }

  @Override
  public boolean isAttrition() {
    return false;
  }

  private int sign(@Nullable Colour winner) {
    return winner == null ? 0 : winner == cursor.toMove() ? 1 : -1;
  }

  @Override
  public boolean canDraw() {
    return true;
  }
}
