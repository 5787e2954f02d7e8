package io.github.ferdos.ai.guide;

import io.github.ferdos.ai.knowledge.Knowledge;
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
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * An engine's position, as the game of data that its rules resemble. That game follows the same
 * moves for as long as it can. Where it cannot, because a move had effects, came out of turn or
 * would have ended it, it is set up again from the board.
 */
final class Likeness {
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
      return new SetUp(engine.depth(), null); // Its start may be the user's code, for other sizes.
    }
    return new SetUp(engine.depth(), position.isOver() ? null : Games.knowledge(position));
  }

  /** Returns the engine's board, with a blocked cell for each stone that would end the game. */
  private Board board() {
    Size size = Size.of(engine.columns(), engine.rows());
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
