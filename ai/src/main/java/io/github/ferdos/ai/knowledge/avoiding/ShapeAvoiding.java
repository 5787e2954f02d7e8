package io.github.ferdos.ai.knowledge.avoiding;

import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Potentials;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.engine.ShapeEngine;
import java.util.stream.IntStream;

/** The game of avoiding any shape, on a board of any size. */
public final class ShapeAvoiding extends Avoiding {
  // Priorities, in which a pattern that the move would turn into a threat counts once: keep one's
  // own safe cells, and take one that the opponent could have played cheaply.
  private static final int OWN_CELL_LOST = -64;
  private static final int SHARED = 192;
  private static final int THEIR_CELL_SPARED = -24;

  /** For what a cell holds, what its partner in a mirror must hold. */
  private static final byte[] SWAPPED = {
    Engine.EMPTY, 1 + Engine.BLACK, 1 + Engine.WHITE, Engine.BLOCKED
  };

  private final ShapeEngine engine;
  private final Potentials mine;
  private final Potentials theirs;
  private final int[] myThreats = new int[Moves.LINES];
  private final int[] theirThreats = new int[Moves.LINES];
  private final int[] scratch;

  /**
   * The symmetries that pair cells off, and leave only blocked ones unpaired. Under gravity a
   * symmetry keeps each cell in its row, so the answer is always playable. There are none if the
   * sides avoid different shapes.
   */
  private final int[][] mirrors;

  /** Creates the knowledge for an engine. */
  public ShapeAvoiding(ShapeEngine engine) {
    super(engine, true, Potentials.isSlow(engine));
    this.engine = engine;
    mine = new Potentials(engine);
    theirs = new Potentials(engine);
    scratch = engine.newMoveArray();
    boolean alike = !engine.patterns().blackHasItsOwn();
    mirrors =
        engine.symmetries().stream().filter(map -> alike && isMirror(map)).toArray(int[][]::new);
  }

  private boolean isMirror(int[] map) {
    return IntStream.range(0, map.length)
        .allMatch(cell -> map[map[cell]] == cell && (map[cell] != cell || engine.isBlocked(cell)));
  }

  @Override
  protected boolean pairsOff() {
    if (mirrors.length == 0) {
      return false;
    }
    byte[] cells = engine.cells();
    for (int[] mirror : mirrors) {
      int cell = 0;
      while (cell < cells.length && cells[mirror[cell]] == SWAPPED[cells[cell]]) {
        cell++;
      }
      if (cell == cells.length) {
        return true;
      }
    }
    return false;
  }

  /**
   * A threat of an exact row becomes safe again when its owner takes the cell beyond the row. So
   * there is no race to count, and only the next move is known.
   */
  @Override
  protected Answer testRace(int target) {
    if (!engine.isExact()) {
      return super.testRace(target);
    }
    int me = engine.side();
    int now = Math.min(1, listSafe(scratch));
    return Answer.of(
        raceScore(me, now, engine.capacity()),
        -raceScore(me ^ 1, 0, now * engine.capacity()),
        target);
  }

  /**
   * Without gravity or exact rows, a cell that is dead to the side to move dominates each of its
   * private cells. Playing the dead one costs it no safe cell, and the private one will wait, so it
   * can play on as if the two had changed places. A shared cell would not wait: it is dominated
   * only by a cell that is dead to both, since the opponent then gains nothing by having it in that
   * cell's place. Of several dead cells a shared one is taken, as that also takes it from the
   * opponent.
   */
  @Override
  protected int safeCandidates(int[] candidates) {
    int me = engine.side();
    engine.threats(me ^ 1, theirThreats);
    mine.compute(me, Scores.LIMIT);
    theirs.compute(me ^ 1, Scores.LIMIT);
    int listed = listSafe(candidates);
    int dead = -1;
    for (int i = 0; i < listed && !engine.hasGravity() && !engine.isExact(); i++) {
      int move = candidates[i];
      if (mine.of(move) == 0 && theirs.of(move) == 0) {
        candidates[0] = move;
        return 1;
      }
      dead = mine.of(move) == 0 && (dead < 0 || isShared(move)) ? move : dead;
    }
    int count = 0;
    for (int i = 0; i < listed; i++) {
      int move = candidates[i];
      if (dead < 0 || move == dead || isShared(move)) {
        candidates[count++] = Candidate.of(move, priority(move));
      }
    }
    return count;
  }

  private int listSafe(int[] moves) {
    int me = engine.side();
    engine.threats(me, myThreats);
    int count = 0;
    for (int column = 0; column < engine.columns(); column++) {
      count =
          Moves.append(column, engine.playableRows(column) & ~myThreats[column], me, moves, count);
    }
    return count;
  }

  private boolean isShared(int move) {
    return ((theirThreats[Moves.column(move)] >> Moves.row(move)) & 1) == 0;
  }

  private int priority(int move) {
    long priority = (long) OWN_CELL_LOST * mine.of(move);
    priority +=
        isShared(move)
            ? Math.max(
                0, SHARED * Potentials.NEAR_THREAT + (long) THEIR_CELL_SPARED * theirs.of(move))
            : 0;
    return (int) Math.max(-Candidate.MAX_PRIORITY, priority / Potentials.NEAR_THREAT);
  }
}
