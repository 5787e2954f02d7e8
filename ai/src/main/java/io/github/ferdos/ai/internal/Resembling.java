package io.github.ferdos.ai.internal;

import io.github.ferdos.ai.knowledge.AnyRules;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.ai.knowledge.Proved;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.engine.PatternEngine;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Rules written as code that resemble a game of data. That game's knowledge gives the priorities of
 * moves and the values of leaves. Every proof, and every move left out, is still {@link AnyRules}'.
 */
final class Resembling extends AnyRules {
  /**
   * The least priority, where the other game's best move has 0. One that it would not try gets
   * this.
   */
  private static final int LEFT_OUT = -512;

  private final Likeness likeness;
  private final int[] theirs;
  private final int[] same;

  /** By {@link Moves#cellIndex}, since the other game may play a cell in another colour. */
  private final int[] priorities = new int[Moves.CELLS];

  private Resembling(Engine engine, Likeness likeness, Tuning.Sharing sharing) {
    super(engine, sharing);
    this.likeness = likeness;
    theirs = engine.newMoveArray();
    same = engine.newMoveArray();
  }

  /** Returns the knowledge for an engine, which is the plain one if the data refuse its board. */
  static Knowledge of(Engine engine, Ruleset data) {
    Likeness likeness = new Likeness(engine, data);
    Knowledge game = likeness.here();
    return game == null
        ? new AnyRules(engine)
        : new Resembling(engine, likeness, game.tuning().sharing());
  }

  @Override
  public int candidates(int[] candidates) {
    return addPriorities(candidates, super.candidates(candidates));
  }

  @Override
  public int candidates(int target, int[] candidates) {
    int count = super.candidates(target, candidates);
    return isNear(target) ? count : addPriorities(candidates, count);
  }

  private int addPriorities(int[] candidates, int count) {
    Knowledge game = count > 1 ? likeness.here() : null;
    if (game != null) {
      findPriorities(game);
      for (int i = 0; i < count; i++) {
        candidates[i] =
            Candidate.plus(
                candidates[i], priorities[Moves.cellIndex(Candidate.move(candidates[i]))]);
      }
    }
    return count;
  }

  private void findPriorities(Knowledge game) {
    Arrays.fill(priorities, 0, Moves.cellIndex(Moves.of(engine().columns(), 0, 0)), LEFT_OUT);
    int count = game.candidates(theirs);
    int best = -Candidate.MAX_PRIORITY;
    for (int i = 0; i < count; i++) {
      best = Math.max(best, Candidate.priority(theirs[i]));
    }
    for (int i = 0; i < count; i++) {
      int priority = Math.max(LEFT_OUT, Candidate.priority(theirs[i]) - best);
      for (int j = game.equivalentMoves(Candidate.move(theirs[i]), same) - 1; j >= 0; j--) {
        priorities[Moves.cellIndex(same[j])] = priority;
      }
    }
  }

  /** What the other game proves is only a guess here. */
  @Override
  public int estimate(SplittableRandom random, MoveSet played) {
    Knowledge game = likeness.here();
    if (game == null) {
      return super.estimate(random, played);
    }
    int proof = game.proof();
    return proof == Proved.OPEN ? game.estimate(random, played) : WON * proof;
  }

  /**
   * An engine's position, as the game of data that its rules resemble. That game follows the same
   * moves for as long as it can. Where it cannot, because a move had effects, came out of turn or
   * would have ended it, it is set up again from the board.
   */
  static final class Likeness {
    /** The game as it was set up at a depth of the engine's, or null if it refused that board. */
    private record SetUp(int depth, @Nullable Knowledge game) {}

    private final Engine engine;
    private final Ruleset data;

    /** Those on the way to the latest position asked about, the deepest on top. */
    private final Deque<SetUp> setUps = new ArrayDeque<>();

    /** The moves to that position. */
    private final int[] line;

    private int depth;

    /** Follows an engine that has played no move yet. */
    Likeness(Engine engine, Ruleset data) {
      this.engine = engine;
      this.data = data;
      line = new int[engine.capacity()];
      setUps.push(setUp());
    }

    /** Returns the knowledge of an unfinished game at the engine's position, if there is one. */
    @Nullable Knowledge here() {
      int shared = engine.sharedDepth(line, depth);
      for (depth = shared; depth < engine.depth(); depth++) {
        line[depth] = engine.moveAt(depth);
      }
      while (setUps.element().depth > shared) {
        setUps.pop();
      }
      SetUp last = setUps.element();
      if (last.game != null) {
        last.game.engine().undoTo(shared - last.depth);
      }
      if (last.depth < depth && !catchUp(last)) {
        setUps.push(setUp());
      }
      return setUps.element().game;
    }

    /**
     * Plays the rest of the line in a game, and returns whether it then stands as the engine does.
     */
    private boolean catchUp(SetUp from) {
      if (from.game == null || from.depth < engine.depthAfterEffects()) {
        return false;
      }
      PatternEngine copy = (PatternEngine) from.game.engine();
      for (int next = from.depth + copy.depth(); next < depth; next++) {
        int move = line[next];
        boolean playable = ((copy.playableRows(Moves.column(move)) >> Moves.row(move)) & 1) != 0;
        if (copy.isOver() || !playable || copy.colour() != Moves.colour(move)) {
          return false;
        }
        from.game.play(move);
      }
      return !copy.isOver() && copy.side() == engine.side();
    }

    private SetUp setUp() {
      Position position;
      try {
        position = data.start(board(), colour(engine.side()));
      } catch (RuntimeException refused) {
        return new SetUp(
            engine.depth(), null); // Its start may be the user's code, for other sizes.
      }
      return new SetUp(engine.depth(), position.isOver() ? null : Games.knowledge(position));
    }

    /** Returns the engine's board, with a blocked cell for each stone that would end the game. */
    private Board board() {
      Size size = engine.size();
      Board board = Board.empty(size);
      for (Cell cell : size.cells()) {
        int content = engine.content(cell.column(), cell.row());
        if (content == Engine.BLOCKED) {
          board = board.withBlocked(cell);
        } else if (content != Engine.EMPTY) {
          Move move = Move.of(cell, colour(content - 1));
          Board next = board.with(move);
          boolean ends = data.rules().outcome(next, move, move.colour()).isPresent();
          board = ends ? board.withBlocked(cell) : next;
        }
      }
      return board;
    }

    private static Colour colour(int number) {
      return number == Engine.WHITE ? Colour.WHITE : Colour.BLACK;
    }
  }
}
