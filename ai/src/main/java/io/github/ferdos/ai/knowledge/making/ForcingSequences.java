package io.github.ferdos.ai.knowledge.making;

import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.engine.Patterns;
import io.github.ferdos.core.engine.ShapeEngine;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a win by continuous threats, with one stone a turn and no gravity. Each of the
 * attacker's moves makes a threat, which leaves one reply, until a move makes two, or one whose
 * block fills a losing pattern. A reply that makes a threat itself must be blocked by a move that
 * goes on threatening.
 *
 * <p>It is a quick look, not a complete one: after the first, a threat must build on the stone
 * before it, and the positions tried are few. Cells are kept as white moves.
 */
final class ForcingSequences {
  /** The most positions in one look. A longer win is left to the search. */
  private static final int EFFORT = 24;

  /** The most threatening moves that are kept, over all the positions of a sequence. */
  private static final int STACK = 512;

  private static final int NONE = -1;
  private static final int SEVERAL = -2;

  private final ShapeEngine engine;
  private final Patterns patterns;

  /** Threatening moves, each followed by its forced reply. */
  private final int[] stack = new int[2 * STACK];

  /**
   * By {@link Moves#cellIndex}: the threat that a stone there makes, if marked with this position.
   */
  private final int[] threatOf = new int[Moves.CELLS];

  private final long[] marks = new long[threatOf.length];
  private long mark;
  private int attacker;
  private int effort;
  private int @Nullable [] zone;

  ForcingSequences(ShapeEngine engine) {
    this.engine = engine;
    patterns = engine.patterns();
  }

  /**
   * Returns true only if a side that is to move, and has no threat, wins within so many moves.
   *
   * @param forced whether the other side has a threat; it must not have two
   */
  boolean wins(int side, int moves, boolean forced) {
    int block = NONE;
    for (int word = 0; forced && block == NONE; word++) {
      block = threatIn(word, engine.live(side ^ 1, word, 1), NONE);
    }
    return start(side, moves, block, null);
  }

  /**
   * Asks whether a side would win so if the other passed, where neither has a threat. If it would,
   * this writes its <em>relevance zone</em>, by column: the only cells on which one stone of the
   * defender's could stop that sequence. They are the cells that the sequence uses, and those that
   * would give the defender a threat somewhere along it.
   */
  boolean findDefences(int side, int moves, int[] rowsByColumn) {
    Arrays.fill(rowsByColumn, 0, engine.columns(), 0);
    return start(side, moves, NONE, rowsByColumn);
  }

  private boolean start(int side, int moves, int block, int @Nullable [] defences) {
    attacker = side;
    effort = EFFORT;
    zone = defences;
    return moves > 1 && search(NONE, block, moves, 0);
  }

  /**
   * Searches a position with the attacker to move, and at least two moves to win in.
   *
   * @param last the attacker's stone before, if it is part of the sequence
   * @param block the defender's threat, if it has one
   */
  private boolean search(int last, int block, int moves, int base) {
    effort--;
    long here = ++mark;
    int top = base;
    for (int word = 0; word < patterns.words(); word++) {
      for (long rest = engine.live(attacker, word, 2); rest != 0; rest &= rest - 1) {
        int pattern = patterns.first(word, rest);
        int a = NONE;
        int b = NONE;
        boolean follows = last == NONE || block != NONE;
        for (int at = patterns.from(pattern), end = patterns.from(pattern + 1); at < end; at++) {
          int cell = patterns.cellAt(at);
          follows |= cell == last;
          if (engine.isEmpty(cell)) {
            b = a;
            a = cell;
          }
        }
        // Either empty cell threatens the other.
        for (int turn = 0; turn < 2; turn++) {
          int cell = turn == 0 ? a : b;
          int threat = a + b - cell;
          if ((block != NONE && cell != block) || engine.fillsLosing(cell | attacker)) {
            continue;
          }
          if (engine.fillsLosing(threat | (attacker ^ 1))) {
            return addToZone(cell, threat);
          }
          if (marks[Moves.cellIndex(cell)] == here && threatOf[Moves.cellIndex(cell)] != threat) {
            addToZone(cell, threatOf[Moves.cellIndex(cell)]);
            return addToZone(cell, threat);
          }
          marks[Moves.cellIndex(cell)] = here;
          threatOf[Moves.cellIndex(cell)] = threat;
          if (follows && top < stack.length) {
            stack[top++] = cell;
            stack[top++] = threat;
          }
        }
      }
    }
    for (int i = base; i < top && moves > 2 && effort > 0; i += 2) {
      if (continues(stack[i], stack[i + 1], moves, top)) {
        return addToZone(stack[i], stack[i + 1]);
      }
    }
    return false;
  }

  private boolean continues(int cell, int reply, int moves, int top) {
    int defender = attacker ^ 1;
    engine.put(cell | attacker);
    engine.put(reply | defender);
    int block = NONE;
    for (int entry = patterns.firstEntry(reply); entry < patterns.endEntry(reply); entry++) {
      int word = patterns.word(entry);
      block = threatIn(word, engine.live(defender, word, 1), block);
    }
    boolean wins = block != SEVERAL && search(cell, block, moves - 1, top);
    engine.take(reply | defender);
    engine.take(cell | attacker);
    return wins;
  }

  /** Returns the one empty cell of these patterns and of those found before, if there is one. */
  private int threatIn(int word, long flags, int before) {
    int threat = before;
    for (long rest = flags; rest != 0; rest &= rest - 1) {
      int at = patterns.from(patterns.first(word, rest));
      while (!engine.isEmpty(patterns.cellAt(at))) {
        at++;
      }
      threat = threat == NONE || threat == patterns.cellAt(at) ? patterns.cellAt(at) : SEVERAL;
    }
    return threat;
  }

  /** Takes in one step of a win, in the position before that step, and returns true. */
  private boolean addToZone(int cell, int threat) {
    int[] rows = zone;
    if (rows != null) {
      rows[Moves.column(cell)] |= 1 << Moves.row(cell);
      rows[Moves.column(threat)] |= 1 << Moves.row(threat);
      engine.addEmptyCells(attacker ^ 1, 2, rows);
    }
    return true;
  }
}
