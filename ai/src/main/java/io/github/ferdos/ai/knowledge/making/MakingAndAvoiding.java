package io.github.ferdos.ai.knowledge.making;

import static java.lang.Long.numberOfTrailingZeros;

import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.engine.Patterns;
import io.github.ferdos.core.engine.ShapeEngine;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The game of making one shape while avoiding another, as in Squava and Yavalath. A cell is
 * <em>safe</em> for a side if its stone there fills no losing pattern. A block may not be safe, and
 * a side may run out of safe cells, so a cell in no pattern still matters, and no breaker can count
 * on its strategy.
 */
public final class MakingAndAvoiding extends ShapeMaking {
  private static final int FEW_CELLS = 28;

  // Priorities for a live pattern through the cell, by the stones that it lacks. The rows are for
  // the mover's winning patterns, the other side's, the mover's losing ones and the other side's.

  /** Threats come first, and a cell that the other side cannot play will wait. */
  private static final int[][] ATTACK = {
    {0, 0, 96, 32, 8}, {0, 0, 16, 4, 1}, {0, 0, -16, -2, 0}, {0, -96, -8, 0}
  };

  /** Under gravity few threats are in reach, and the game is a race for safe moves. */
  private static final int[][] RACE = {
    {0, 0, 16, 4, 0}, {0}, {0, 0, -64, -8, 0}, {0, -192, -16, 0}
  };

  private final int[][] priorities;

  /** Whether there is one stone a turn and no gravity, as {@link ForcingSequences} needs. */
  private final boolean plain;

  /** Scratch space: a mask of rows for each column. */
  private final int[] rows = new int[Moves.LINES];

  private final int[] trial;

  /** Creates the knowledge for an engine that has losing patterns. */
  public MakingAndAvoiding(ShapeEngine engine) {
    super(engine, deepening(engine));
    priorities = engine.hasGravity() ? RACE : ATTACK;
    plain = !engine.hasGravity() && !engine.turns().areLong();
    trial = engine.newMoveArray();
  }

  /** On a small board the winner is nearly always found before a short win is. */
  private static Tuning.Deepening deepening(ShapeEngine engine) {
    boolean few = engine.pliesLeft() <= FEW_CELLS;
    return few ? Tuning.Deepening.SPARINGLY : Tuning.Deepening.ALONGSIDE;
  }

  @Override
  protected Answer testInPlay(int target) {
    int me = engine.side();
    int stones = engine.clock();
    if (threats(me) > 0) {
      return Answer.exactly(Scores.win(stones + 1), target);
    }
    if (!findSafeMoves()) {
      return Answer.exactly(-Scores.win(stones + 1), target);
    }
    boolean replies = repliesNext();
    int against = replies ? threats(me ^ 1) : 0;
    if (replies && !keepSurvivors(against)) {
      return Answer.exactly(-Scores.win(stones + 2), target);
    }
    Answer answer =
        Answer.of(-noSoonerThan(stones + (replies ? 3 : 2)), noSoonerThan(stones + 2), target);
    if (answer != Answer.OPEN) {
      return answer;
    }
    int attacker = attacker(target);
    int moves = movesLeft(attacker, target);
    if (!canFill(attacker, moves)
        && outlasts(attacker ^ 1, movesLeft(attacker ^ 1, target), moves)) {
      return attackFails(target);
    }
    return plain && forcesWin(target, against == 1) ? Answer.YES : Answer.OPEN;
  }

  private boolean repliesNext() {
    return engine.turns().mover(engine.clock() + 1) != engine.side();
  }

  /** Leaves the safe moves worth trying, and returns whether there is one. */
  private boolean findSafeMoves() {
    engine.threats(engine.side(), rows);
    int any = 0;
    for (int column = 0; column < engine.columns(); column++) {
      worthTrying[column] = engine.playableRows(column) & ~rows[column];
      any |= worthTrying[column];
    }
    return any != 0;
  }

  /**
   * Of those, keeps the ones that leave the other side no win, and returns whether there is one.
   *
   * @param against the number of its playable threats
   */
  private boolean keepSurvivors(int against) {
    if (against == 0 && !engine.hasGravity()) {
      return true;
    }
    engine.completions(engine.side() ^ 1, rows);
    int any = 0;
    for (int column = 0; column < engine.columns(); column++) {
      int above = engine.emptyRows(column) ^ engine.playableRows(column);
      boolean opens = (Integer.lowestOneBit(above) & rows[column]) != 0;
      worthTrying[column] &= against > 1 || opens ? 0 : against == 1 ? rows[column] : -1;
      any |= worthTrying[column];
    }
    return any != 0;
  }

  /**
   * Returns true only if a side that has nothing to block can make so many safe moves. It can if
   * they are too few for any losing pattern, or if it has enough cells that are safe all together
   * to spare one for each of the other side's moves.
   */
  private boolean outlasts(int side, int moves, int theirMoves) {
    long dangers = 0;
    for (int word = 0; word < engine.patterns().words() && dangers == 0; word++) {
      dangers = engine.liveLosing(side, word, moves);
    }
    int needed = moves + theirMoves;
    if (dangers == 0 || engine.hasGravity() || needed >= engine.pliesLeft()) {
      return dangers == 0;
    }
    int count = 0;
    for (int column = 0; column < engine.columns(); column++) {
      for (int rest = engine.emptyRows(column); rest != 0 && count < needed; rest &= rest - 1) {
        int move = Moves.of(column, numberOfTrailingZeros(rest), side);
        if (!engine.fillsLosing(move)) {
          engine.put(move);
          trial[count++] = move;
        }
      }
    }
    for (int i = 0; i < count; i++) {
      engine.take(trial[i]);
    }
    return count == needed;
  }

  @Override
  public int candidates(int[] candidates) {
    int me = engine.side();
    if (!narrowToThreats(me)) {
      findSafeMoves();
      int against = repliesNext() ? threats(me ^ 1) : 0;
      if (repliesNext() && !keepSurvivors(against)) {
        return 0;
      }
      narrowToZone(against, Scores.LIMIT);
      if (!hasMoveToTry()) {
        findSafeMoves(); // Nothing stops the run of threats, but the other side may overlook it.
      }
    }
    return withPriorities(candidates);
  }

  @Override
  public int candidates(int target, int[] candidates) {
    int me = engine.side();
    narrowToZone(threats(me ^ 1), movesToFear(target));
    if (!engine.hasGravity()) {
      keepOneIdleCell(movesLeft(me, target), movesLeft(me ^ 1, target));
    }
    return withPriorities(candidates);
  }

  /**
   * A cell is idle if it bears on no pattern that a side could fill in its moves. Playing one only
   * passes the turn, so all are alike.
   */
  private void keepOneIdleCell(int myMoves, int theirMoves) {
    int me = engine.side();
    Arrays.fill(rows, 0);
    for (int word = 0; word < engine.patterns().words(); word++) {
      long mine = engine.live(me, word, myMoves) | engine.liveLosing(me, word, myMoves);
      long theirs =
          engine.live(me ^ 1, word, theirMoves) | engine.liveLosing(me ^ 1, word, theirMoves);
      engine.addEmptyCells(word, mine | theirs, rows);
    }
    boolean kept = false;
    for (int column = 0; column < engine.columns(); column++) {
      for (int rest = worthTrying[column] & ~rows[column]; rest != 0; rest &= rest - 1) {
        int move = Moves.of(column, numberOfTrailingZeros(rest), me);
        if (MakingPolicy.isHarmless(engine, move, myMoves, theirMoves)) {
          worthTrying[column] &= kept ? ~Integer.lowestOneBit(rest) : -1;
          kept = true;
        }
      }
    }
  }

  /** Leaves out the moves after which the other side wins by a run of threats in so many moves. */
  private void narrowToZone(int against, int theirMoves) {
    if (against == 0 && plain && forcing.findDefences(engine.side() ^ 1, theirMoves, rows)) {
      for (int column = 0; column < engine.columns(); column++) {
        worthTrying[column] &= rows[column];
      }
    }
  }

  /** Under gravity, plain random games tell best who will run out of safe moves. */
  @Override
  public int estimate(SplittableRandom random, MoveSet played) {
    return engine.hasGravity()
        ? WON * sign(engine.playout(random.nextLong()))
        : super.estimate(random, played);
  }

  /**
   * Writes the moves to try as candidates, by the patterns through their cells, and counts them.
   */
  private int withPriorities(int[] candidates) {
    int count = listMovesToTry(candidates);
    for (int i = 0; count > 1 && i < count; i++) {
      candidates[i] = Candidate.plus(candidates[i], priority(candidates[i]));
    }
    return count;
  }

  private int priority(int move) {
    Patterns patterns = engine.patterns();
    int me = engine.side();
    int you = me ^ 1;
    int priority = 0;
    for (int entry = patterns.firstEntry(move); entry < patterns.endEntry(move); entry++) {
      int word = patterns.word(entry);
      long through = patterns.through(entry);
      priority +=
          sum(priorities[0], me, word, through & engine.live(me, word))
              + sum(priorities[1], you, word, through & engine.live(you, word))
              + sum(priorities[2], me, word, through & engine.liveLosing(me, word, Scores.LIMIT))
              + sum(priorities[3], you, word, through & engine.liveLosing(you, word, Scores.LIMIT));
    }
    return priority;
  }

  private int sum(int[] weights, int colour, int word, long flags) {
    int sum = 0;
    for (long rest = flags; rest != 0; rest &= rest - 1) {
      sum += weights[Math.min(engine.missing(colour, word, rest), weights.length - 1)];
    }
    return sum;
  }
}
