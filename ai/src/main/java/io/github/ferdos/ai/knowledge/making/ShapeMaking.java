package io.github.ferdos.ai.knowledge.making;

import static java.lang.Integer.bitCount;
import static java.lang.Integer.numberOfTrailingZeros;

import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.ai.knowledge.Potentials;
import io.github.ferdos.ai.knowledge.Proved;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.core.engine.Deck;
import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.engine.Patterns;
import io.github.ferdos.core.engine.ShapeEngine;
import io.github.ferdos.core.internal.Lcg;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The game of making any shape, on a board of any size. Its bounds hold for one stone a turn and no
 * losing shape; {@link LongTurnMaking} and {@link MakingAndAvoiding} replace them. They hold for
 * exact rows, since a stone spoils only its owner's rows, and never one that it is in.
 *
 * <p>Every target asks one thing: whether one side, the <em>attacker</em>, can fill a pattern by
 * some number of stones, the <em>limit</em>. For a win that is the side to move; to avoid a loss it
 * is the other side, which must fail. A pattern that lacks more stones than its owner has moves
 * before the limit plays no part in that question.
 */
public class ShapeMaking extends Making {
  /** In a rating, one threat outweighs any potential. */
  private static final int THREAT = 1 << 20;

  private static final int MANY_THREATS = DECISIVE / THREAT / 2;

  final ShapeEngine engine;
  final ForcingSequences forcing;

  /** For each column, the rows that are worth trying. */
  final int[] worthTrying = new int[Moves.LINES];

  private final MakingPolicy policy;
  private final TacticalPlayouts playouts;
  private final int[] threatRows = new int[Moves.LINES];

  /** Creates the knowledge for an engine. */
  public ShapeMaking(ShapeEngine engine) {
    this(engine, Tuning.Deepening.FIRST);
  }

  ShapeMaking(ShapeEngine engine, Tuning.Deepening deepening) {
    super(
        engine,
        engine.goal().winnerByFullBoard() == Engine.NOBODY,
        new Tuning(deepening, Tuning.Sharing.NONE, false, Potentials.isSlow(engine)));
    this.engine = engine;
    forcing = new ForcingSequences(engine);
    policy = new MakingPolicy(engine);
    playouts = new TacticalPlayouts(engine);
  }

  final int attacker(int target) {
    return target > fullBoardScore(engine.side()) ? engine.side() : engine.side() ^ 1;
  }

  /** Returns the number of moves that a side has before the target's limit. */
  final int movesLeft(int side, int target) {
    int attackers = attacker(target) == engine.side() ? target : Scores.denial(target);
    int limit = Math.min(engine.capacity(), attackers > 0 ? Scores.end(attackers) : Scores.LIMIT);
    return engine.turns().movesUntil(engine.clock(), side, limit);
  }

  /** Returns within how many of its moves a win by the other side would deny the target. */
  final int movesToFear(int target) {
    int me = engine.side();
    return attacker(target) == me ? Scores.LIMIT : movesLeft(me ^ 1, target);
  }

  /** Returns the answer on a target whose attacker cannot succeed. */
  final Answer attackFails(int target) {
    return attacker(target) == engine.side() ? Answer.NO : Answer.YES;
  }

  @Override
  protected int threats(int colour) {
    engine.completions(colour, threatRows);
    int count = 0;
    for (int column = 0; column < engine.columns(); column++) {
      count += bitCount(threatRows[column] & engine.playableRows(column));
    }
    return count;
  }

  @Override
  protected Answer testDeeper(int target, boolean forced) {
    if (engine.hasGravity()) {
      if (!forced) {
        narrowToDefences(Scores.LIMIT);
      }
      boolean loses = !forced && !hasMoveToTry(); // Every move opens a threat.
      return loses
          ? Answer.exactly(-Scores.win(engine.clock() + 2), target)
          : orOutOfReach(Answer.OPEN, target);
    }
    int attacker = attacker(target);
    long weight = weight(attacker, movesLeft(attacker, target));
    if (ErdosSelfridge.breakerWins(weight, attacker == engine.side())) {
      return attackFails(target);
    }
    return forcesWin(target, forced) ? Answer.YES : Answer.OPEN;
  }

  /** Returns whether the side to move reaches the target by a run of threats. */
  final boolean forcesWin(int target, boolean forced) {
    int me = engine.side();
    return forcing.wins(me, attacker(target) == me ? movesLeft(me, target) : Scores.LIMIT, forced);
  }

  /** Returns whether any of the cells that are worth trying is playable. */
  final boolean hasMoveToTry() {
    for (int column = 0; column < engine.columns(); column++) {
      if ((worthTrying[column] & engine.playableRows(column)) != 0) {
        return true;
      }
    }
    return false;
  }

  /** Writes the playable moves that are worth trying, and counts them. */
  final int listMovesToTry(int[] moves) {
    int me = engine.side();
    int count = 0;
    for (int column = 0; column < engine.columns(); column++) {
      count =
          Moves.append(column, worthTrying[column] & engine.playableRows(column), me, moves, count);
    }
    return count;
  }

  /** Settles an open answer if the attacker has no pattern to fill before the limit. */
  final Answer orOutOfReach(Answer answer, int target) {
    if (answer != Answer.OPEN) {
      return answer;
    }
    int attacker = attacker(target);
    return canFill(attacker, movesLeft(attacker, target)) ? Answer.OPEN : attackFails(target);
  }

  /** Returns whether a colour has a live pattern that lacks at most so many stones. */
  final boolean canFill(int colour, int moves) {
    for (int word = 0; word < engine.patterns().words(); word++) {
      if (engine.live(colour, word, moves) != 0) {
        return true;
      }
    }
    return false;
  }

  /** Returns the {@link ErdosSelfridge} weight, or enough of it to show that it is too large. */
  private long weight(int colour, int moves) {
    long sum = 0;
    for (int word = 0; word < engine.patterns().words() && sum < ErdosSelfridge.ONE; word++) {
      for (long rest = engine.live(colour, word, moves); rest != 0; rest &= rest - 1) {
        sum += ErdosSelfridge.weight(engine.missing(colour, word, rest));
      }
    }
    return sum;
  }

  @Override
  public int candidates(int[] candidates) {
    int me = engine.side();
    boolean urgent = narrowToThreats(me) || narrowToThreats(me ^ 1);
    if (!urgent) {
      narrowToDefences(Scores.LIMIT);
    }
    return policy.weigh(candidates, listMovesToTry(candidates), Scores.LIMIT, Scores.LIMIT);
  }

  @Override
  public int candidates(int target, int[] candidates) {
    int me = engine.side();
    if (!narrowToThreats(me ^ 1)) {
      narrowToDefences(movesToFear(target));
    }
    return policy.weigh(
        candidates, listMovesToTry(candidates), movesLeft(me, target), movesLeft(me ^ 1, target));
  }

  /** If this colour could win with its next stone, leaves only such cells worth trying. */
  boolean narrowToThreats(int colour) {
    if (threats(colour) == 0) {
      return false;
    }
    engine.completions(colour, worthTrying);
    return true;
  }

  /** Leaves out the moves after which the other side wins within so many moves of its own. */
  void narrowToDefences(int theirMoves) {
    int you = engine.side() ^ 1;
    if (engine.hasGravity()) {
      engine.completions(you, threatRows);
      Arrays.setAll(worthTrying, column -> ~(threatRows[column] >> 1));
    } else if (!forcing.findDefences(you, theirMoves, worthTrying)) {
      Arrays.fill(worthTrying, -1);
    }
  }

  /** A threat makes the balance swing, so its block is played first. */
  @Override
  public int estimate(SplittableRandom random, MoveSet played) {
    if (!policy.trustsBalance()) {
      return WON * sign(playouts.winner(random.nextLong()));
    }
    int me = engine.side();
    engine.completions(me ^ 1, threatRows);
    for (int column = 0; column < engine.columns(); column++) {
      if (threatRows[column] != 0) {
        play(Moves.of(column, Integer.numberOfTrailingZeros(threatRows[column]), me));
        int proof = proof();
        int result = sign(me) * (proof == Proved.OPEN ? estimate(random, played) : WON * proof);
        undo();
        return result;
      }
    }
    return policy.estimate(random);
  }

  /** Values by crossings vary far less than the results of playouts. */
  @Override
  public float explorationShare() {
    return policy.trustsBalance() && !engine.hasLosing() ? 0.4f : 1;
  }

  /** Threats that cannot be blocked come first, and then the balance of potentials. */
  @Override
  public final int rate(int side) {
    int next = engine.side();
    if (threats(next) > 0) {
      return next == side ? DECISIVE : -DECISIVE - threats(next);
    }
    int threats = next == side ? -threats(side ^ 1) : Math.max(0, threats(side) - 1);
    return THREAT * Ints.constrainToRange(threats, -MANY_THREATS, MANY_THREATS)
        + (int) Longs.constrainToRange(policy.balance(side), -THREAT / 2, THREAT / 2);
  }

  /**
   * Playouts in which a side wins if it can and blocks if it must, and otherwise plays at random.
   * Under gravity it keeps out from under threats while it has a choice: the other side's would
   * lose the game, and its own would be blocked.
   */
  private static final class TacticalPlayouts {
    private final ShapeEngine engine;
    private final Patterns patterns;
    private final short[] deck;
    private final int[] line;

    /** For each colour and column, the rows that are threats or were until they were filled. */
    private final int[][] threats = new int[2][Moves.LINES];

    // Masks of columns: for each colour, with a threat that is playable, or just above a playable
    // cell; and with any room.
    private final int[] playable = new int[2];
    private final int[] overhead = new int[2];
    private int open;

    private int dealt;
    private long random;

    TacticalPlayouts(ShapeEngine engine) {
      this.engine = engine;
      patterns = engine.patterns();
      deck = new Deck(engine).cells;
      line = new int[deck.length];
    }

    /** Returns the winner, or nobody. */
    int winner(long seed) {
      random = seed;
      dealt = 0;
      engine.threats(0, threats[0]);
      engine.threats(1, threats[1]);
      refresh((1 << engine.columns()) - 1);
      int winner = engine.goal().winnerByFullBoard();
      int length = 0;
      while (engine.clock() + length < engine.capacity()) {
        int side = engine.turns().mover(engine.clock() + length);
        if (playable[side] != 0) {
          winner = side;
          break;
        }
        int move = choose(side);
        put(move);
        line[length++] = move;
      }
      while (length > 0) {
        engine.take(line[--length]);
      }
      return winner;
    }

    private int choose(int side) {
      if (playable[side ^ 1] != 0) {
        int column = numberOfTrailingZeros(playable[side ^ 1]);
        int rows = threats[side ^ 1][column] & engine.playableRows(column);
        return Moves.of(column, numberOfTrailingZeros(rows), side);
      }
      if (engine.hasGravity()) {
        int safe = open & ~overhead[side ^ 1];
        int quiet = safe & ~overhead[side];
        int column = anyOf(quiet != 0 ? quiet : safe != 0 ? safe : open);
        return Moves.of(column, numberOfTrailingZeros(engine.emptyRows(column)), side);
      }
      int cell;
      do {
        random = Lcg.next(random);
        cell = Deck.deal(deck, dealt++, random);
      } while (!engine.isEmpty(cell));
      return cell | side;
    }

    private int anyOf(int columns) {
      random = Lcg.next(random);
      int rest = columns;
      for (int skip = Lcg.below(Integer.bitCount(columns), random); skip > 0; skip--) {
        rest &= rest - 1;
      }
      return numberOfTrailingZeros(rest);
    }

    private void put(int move) {
      int colour = Moves.colour(move);
      boolean spoils = engine.spoilsRow(move, 1);
      engine.put(move);
      int changed = 1 << Moves.column(move);
      for (int entry = patterns.firstEntry(move); entry < patterns.endEntry(move); entry++) {
        int word = patterns.word(entry);
        long made = engine.live(colour, word, 1) & patterns.through(entry);
        changed |= engine.addEmptyCells(word, made, threats[colour]);
      }
      if (spoils) {
        engine.threats(colour, threats[colour]);
        changed = (1 << engine.columns()) - 1;
      }
      refresh(changed);
    }

    private void refresh(int columns) {
      for (int rest = columns; rest != 0; rest &= rest - 1) {
        int column = numberOfTrailingZeros(rest);
        int rows = engine.playableRows(column);
        open = with(open, column, rows);
        for (int colour = 0; colour < 2; colour++) {
          playable[colour] = with(playable[colour], column, threats[colour][column] & rows);
          overhead[colour] = with(overhead[colour], column, threats[colour][column] & (rows << 1));
        }
      }
    }

    /** Returns a mask of columns that has this one exactly if it has some of these rows. */
    private static int with(int columns, int column, int rows) {
      return (columns & ~(1 << column)) | ((-rows >>> 31) << column);
    }
  }
}
