package io.github.ferdos.ai.knowledge.avoiding;

import static java.lang.Integer.bitCount;
import static java.lang.Integer.numberOfTrailingZeros;

import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.engine.PatternEngine;
import io.github.ferdos.core.engine.Turns;
import io.github.ferdos.core.internal.Lcg;
import java.util.SplittableRandom;

/**
 * A game in which filling a pattern loses. A cell is <em>safe</em> for a side if it is empty and
 * not that side's threat. Safe cells only ever dwindle, so the game is a race: each side has some
 * number of safe moves left, and loses on the move after its last. Every bound here is a bound on
 * those two numbers, but for the mirror.
 */
public abstract class Avoiding extends Knowledge {
  /** More than any other move's priority. */
  private static final int MIRROR_PRIORITY = 1000;

  private final PatternEngine engine;
  private final SafePlayouts playouts;
  private final int[][] safe = new int[2][Moves.LINES];
  private final int[] scratch;

  protected Avoiding(PatternEngine engine, boolean canDraw, boolean slow) {
    // Games are long, the order of moves matters little, and a playout is cheap beside a node.
    super(engine, canDraw, new Tuning(Tuning.Deepening.NEVER, Tuning.Sharing.RAVE, true, slow));
    this.engine = engine;
    playouts = new SafePlayouts(engine);
    scratch = engine.newMoveArray();
  }

  /** Writes the safe moves that are worth trying as {@link Candidate}s, and counts them. */
  protected abstract int safeCandidates(int[] candidates);

  @Override
  protected final Answer testInPlay(int target) {
    Answer answer = testRace(target);
    if (answer != Answer.OPEN || !isMirrored()) {
      return answer;
    }
    // The other side cannot lose, so it wins by the time that the board is full, or draws.
    return Answer.of(-Scores.LIMIT, -noLaterThan(engine.capacity() + 1), target);
  }

  /**
   * The mirror argument, from Harary, Slany and Verbitsky's <cite>A Symmetric Strategy in Graph
   * Avoidance Games</cite>. Suppose that the cells pair off so that swapping each with its partner
   * turns patterns into patterns, and white stones into black ones. The side that has just moved
   * can then answer every move on its partner, which is empty. If that answer filled a pattern, the
   * move before it would have filled the partner pattern and ended the game. So that side cannot
   * lose.
   */
  private boolean isMirrored() {
    return engine.clock() % 2 == 0 && engine.turns().alternate(engine.clock()) && pairsOff();
  }

  /** Returns true only if the cells pair off as the {@linkplain #isMirrored mirror} needs. */
  protected abstract boolean pairsOff();

  /**
   * Bounds each side's safe moves. It has at most one for each safe cell, and at least its {@link
   * #sureMoves}. The side to move has at least one if a safe cell is playable, and else none at
   * all.
   */
  protected Answer testRace(int target) {
    int me = engine.side();
    int myCells = findSafeCells(me);
    int theirMost = findSafeCells(me ^ 1);
    int now = 0;
    for (int column = 0; column < engine.columns() && now == 0; column++) {
      now = (safe[me][column] & engine.playableRows(column)) == 0 ? 0 : 1;
    }
    int low = raceScore(me, Math.max(now, sureMoves(me)), theirMost);
    return Answer.of(low, -raceScore(me ^ 1, sureMoves(me ^ 1), now * myCells), target);
  }

  /**
   * Returns the least that a side scores if it can make {@code least} more safe moves while it
   * holds the other side to {@code theirMost}. The other side then loses by its move {@code
   * theirMost + 1}, unless this side's move {@code least + 1} comes first; and this side cannot
   * lose before that move.
   */
  protected final int raceScore(int side, int least, int theirMost) {
    Turns turns = engine.turns();
    int stones = engine.clock();
    int myEnd = turns.afterMoves(stones, side, least + 1);
    int theirEnd = turns.afterMoves(stones, side ^ 1, theirMost + 1);
    return theirEnd < myEnd ? noLaterThan(theirEnd) : -noSoonerThan(myEnd);
  }

  /** Returns the least that a side scores if it wins by this many stones or fills the board. */
  private int noLaterThan(int stones) {
    boolean wins = stones <= engine.capacity() || !canDraw();
    return wins ? Scores.win(Math.min(stones, engine.capacity())) : Scores.DRAW;
  }

  /**
   * Counts <em>private</em> cells, safe for this side and not for the other, that it can play all
   * together. The other side cannot take one without losing, so they will wait. Under gravity they
   * may never come within reach, and none counts.
   */
  private int sureMoves(int side) {
    int count = 0;
    for (int column = 0; column < engine.columns() && !engine.hasGravity(); column++) {
      for (int rest = safe[side][column] & ~safe[side ^ 1][column]; rest != 0; rest &= rest - 1) {
        int move = Moves.of(column, numberOfTrailingZeros(rest), side);
        if (!engine.completes(move)) {
          engine.put(move);
          scratch[count++] = move;
        }
      }
    }
    for (int i = 0; i < count; i++) {
      engine.take(scratch[i]);
    }
    return count;
  }

  /** Works out which cells are safe for a side, and returns their number. */
  private int findSafeCells(int side) {
    int[] rows = safe[side];
    engine.threats(side, rows);
    int count = 0;
    for (int column = 0; column < engine.columns(); column++) {
      rows[column] ^= engine.emptyRows(column);
      count += bitCount(rows[column]);
    }
    return count;
  }

  /** At the root, where it can afford to look, a move that sets up a mirror comes first. */
  @Override
  public final int candidates(int[] candidates) {
    int count = safeCandidates(candidates);
    for (int i = engine.depth() == 0 ? engine.legalMoves(scratch) - 1 : -1; i >= 0; i--) {
      play(scratch[i]);
      boolean mirrors = !engine.isOver() && isMirrored();
      undo();
      if (mirrors) {
        return Candidate.put(Candidate.of(scratch[i], MIRROR_PRIORITY), candidates, count);
      }
    }
    return count;
  }

  @Override
  public int estimate(SplittableRandom random, MoveSet played) {
    return WON * sign(playouts.winner(random.nextLong(), played));
  }

  @Override
  public final int rate(int side) {
    return findSafeCells(side) - findSafeCells(side ^ 1);
  }

  /**
   * Playouts in which each side plays at random among its safe cells. A cell that is not safe is
   * taken to stay so, which only an exact row can belie, so each side draws from a deck of its own
   * and puts nothing back. Under gravity the deck is the playable cells, afresh for each move.
   */
  private static final class SafePlayouts {
    private final PatternEngine engine;
    private final int[][] decks;
    private final int[] left = new int[2];
    private final int[] threats = new int[Moves.LINES];
    private final int[] line;

    SafePlayouts(PatternEngine engine) {
      this.engine = engine;
      decks = new int[2][engine.capacity()];
      line = new int[engine.capacity()];
    }

    /** Returns the side that does not run out first, or nobody if the board fills. */
    int winner(long seed, MoveSet played) {
      fillDeck(Engine.WHITE);
      fillDeck(Engine.BLACK);
      PatternEngine board = engine;
      int stones = board.clock();
      boolean plain = board.turns().alternate(stones) && !board.hasGravity();
      int side = board.side();
      int length = 0;
      for (long random = seed; left[side] > 0; ) {
        random = Lcg.next(random);
        int[] deck = decks[side];
        int pick = Lcg.below(left[side], random);
        int move = deck[pick];
        deck[pick] = deck[--left[side]];
        if (board.isEmpty(move) && !board.completes(move)) {
          board.put(move);
          played.add(Moves.colour(move), move);
          line[length++] = move;
          side = plain ? side ^ 1 : nextSide(stones + length);
        }
      }
      for (int i = 0; i < length; i++) {
        board.take(line[i]);
      }
      return stones + length == board.capacity() ? Engine.NOBODY : side ^ 1;
    }

    private int nextSide(int stones) {
      int side = engine.turns().mover(stones);
      if (engine.hasGravity()) {
        fillDeck(side);
      }
      return side;
    }

    private void fillDeck(int side) {
      if (!engine.hasGravity()) {
        engine.threats(side, threats); // Only to keep the deck short.
      }
      int count = 0;
      for (int column = 0; column < engine.columns(); column++) {
        int safe = engine.playableRows(column) & ~threats[column];
        count = Moves.append(column, safe, side, decks[side], count);
      }
      left[side] = count;
    }
  }
}
