package io.github.ferdos.core;

import io.github.ferdos.core.engine.Deck;
import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.internal.Canonizer;
import io.github.ferdos.core.internal.GridMaps;
import io.github.ferdos.core.internal.Lcg;
import io.github.ferdos.core.internal.SymmetryProbe;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The engine for anyone's {@link Rules}, which it asks about a stack of immutable boards. */
final class RulesEngine extends Engine {
  /** A game is over exactly when it has no moves. */
  private record Frame(Board board, Colour toMove, List<Move> moves, int depthAfterEffects) {}

  private final Ruleset ruleset;
  private final Rules rules;
  private final Position root;
  private final Deck deck;
  private final Supplier<Position> here = this::position;

  /** The moves of the playout in hand, in case the rules are at fault. */
  private final int[] dealtMoves;

  private final Supplier<Position> inPlayout = this::playoutPosition;

  /** The position at each earlier depth. */
  private final Frame[] frames;

  /**
   * For each side, the last move found to win. A threat wins against most moves, so it is tried
   * first.
   */
  private final @Nullable Move[] lastWins = new Move[2];

  private Frame top;

  /** The latest position whose choices were counted, since a search asks again and again. */
  private @Nullable Frame counted;

  private Choices choices = Choices.A_WIN;
  private boolean answersOutOfTurn = true;

  RulesEngine(Start start, Position position) {
    super(start);
    root = position;
    ruleset = position.ruleset();
    rules = ruleset.rules();
    top = new Frame(position.board(), position.toMove(), position.legalMoves(), 0);
    frames = new Frame[position.board().emptyCount()];
    standAt(top, start.winner());
    deck = new Deck(this);
    dealtMoves = new int[frames.length];
  }

  Board board() {
    return top.board;
  }

  @Override
  public int depthAfterEffects() {
    return top.depthAfterEffects;
  }

  private Position position() {
    return root.play(IntStream.range(0, depth()).map(this::moveAt).mapToObj(Move::at).toList());
  }

  private Position playoutPosition() {
    return position().play(Arrays.stream(dealtMoves, 0, playoutLength).mapToObj(Move::at).toList());
  }

  /** Returns who wins by a move, legal or not. */
  private int winnerAfter(Move move, Colour mover) {
    return winnerOf(
        rules.outcome(ruleset.after(top.board.with(move), move, mover, here), move, mover));
  }

  @Override
  protected void writeCells(byte[] cells) {
    top.board.writeCells(cells);
  }

  @Override
  public int side() {
    return top.toMove.bit();
  }

  @Override
  protected void apply(int code) {
    Move move = Move.at(code);
    Board placed = top.board.with(move);
    Board board = ruleset.after(placed, move, top.toMove, here);
    Optional<Outcome> outcome = rules.outcome(board, move, top.toMove);
    Colour toMove = rules.nextMover(board, move, top.toMove);
    List<Move> moves = outcome.isPresent() ? List.of() : ruleset.legalMoves(board, toMove, move);
    frames[depth()] = top;
    int afterEffects = board.equals(placed) ? top.depthAfterEffects : depth() + 1;
    standAt(new Frame(board, toMove, moves, afterEffects), winnerOf(outcome));
  }

  @Override
  protected void retract(int move) {
    standAt(frames[depth()], NOBODY);
  }

  private void standAt(Frame frame, int winner) {
    top = frame;
    result = frame.moves.isEmpty() ? winner : PLAYING;
  }

  @Override
  public int legalMoves(int[] moves) {
    int count = 0;
    if (top.moves instanceof OpenMoves open) {
      for (int column = 0; column < columns(); column++) {
        count = Moves.append(column, top.board.emptiesIn(column), open.colour.bit(), moves, count);
      }
    } else {
      for (Move move : top.moves) {
        moves[count++] = move.code;
      }
    }
    return count;
  }

  @Override
  public int movesWonBy(int winningSide, int[] moves) {
    int legal = legalMoves(moves);
    int count = 0;
    for (int i = 0; i < legal; i++) {
      Move move = Move.at(moves[i]);
      if (winnerAfter(move, top.toMove) == winningSide) {
        moves[count++] = move.code;
      }
    }
    return count;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Only the very frame is worth recognising.
  public Choices choices(int side) {
    if (side != side()) {
      return choicesOutOfTurn();
    }
    if (counted != top) {
      Move last = lastWins[side];
      boolean wins =
          last != null && top.moves.contains(last) && winnerAfter(last, top.toMove) == side;
      choices = wins ? Choices.A_WIN : count(top.moves, top.toMove);
      counted = top;
    }
    return choices;
  }

  /**
   * Counts the moves that the waiting side would have on a diagram of this board. Rules may rely on
   * the order of play, and this only orders moves, so those that fail are not asked again.
   */
  private Choices choicesOutOfTurn() {
    Colour waiting = top.toMove.opposite();
    try {
      if (answersOutOfTurn) {
        return count(ruleset.legalMoves(top.board, waiting, null), waiting);
      }
    } catch (RuntimeException | AssertionError outOfTurn) {
      answersOutOfTurn = false;
    }
    return new Choices(0, 0);
  }

  private Choices count(List<Move> moves, Colour mover) {
    int side = mover.bit();
    int winning = 0;
    int safe = 0;
    for (Move move : moves) {
      int winner = winnerAfter(move, mover);
      if (winner == side && mover == top.toMove) {
        lastWins[side] = move;
        return Choices.A_WIN;
      }
      winning += winner == side ? 1 : 0;
      safe += winner == (side ^ 1) ? 0 : 1;
    }
    return new Choices(winning, safe);
  }

  @Override
  public int freeColour() {
    return top.moves instanceof OpenMoves open ? open.colour.bit() : NOBODY;
  }

  @Override
  public int playout(long seed) {
    return playout(seed, false, move -> {});
  }

  @Override
  public int safePlayout(long seed, IntConsumer played) {
    return playout(seed, true, played);
  }

  private int playout(long seed, boolean safe, IntConsumer played) {
    Board board = top.board;
    Colour mover = top.toMove;
    // While any cell will do, only the colour is kept, so that the JIT need not build the list.
    int free = freeColour();
    List<Move> moves = top.moves;
    long random = seed;
    int dealt = 0;
    playoutLength = 0;
    while (free == NOBODY ? !moves.isEmpty() : !board.isFull()) {
      random = Lcg.next(random);
      Move move;
      if (free != NOBODY) {
        // Every cell dealt so far is taken, so the rest of the deck holds all the empty ones.
        move = Move.at(Deck.deal(deck.cells, dealt++, random) | free);
        if (!board.isEmpty(move.cell())) {
          continue;
        }
      } else {
        move = moves.get(Lcg.below(moves.size(), random));
      }
      Board next = ruleset.after(board.with(move), move, mover, inPlayout);
      Optional<Outcome> outcome = rules.outcome(next, move, mover);
      if (safe && loses(mover, outcome)) {
        // Draw again from the other moves. The deck no longer says which cells are taken.
        List<Move> others = new ArrayList<>(free == NOBODY ? moves : board.moves(move.colour()));
        others.remove(move);
        dealt = 0;
        if (!others.isEmpty()) {
          moves = others;
          free = NOBODY;
          continue;
        }
      }
      board = next;
      dealtMoves[playoutLength++] = move.code;
      played.accept(move.code);
      if (outcome.isPresent()) {
        return winnerOf(outcome);
      }
      mover = rules.nextMover(board, move, mover);
      List<Move> legal = ruleset.legalMoves(board, mover, move);
      if (legal instanceof OpenMoves open) {
        free = open.colour.bit();
      } else {
        free = NOBODY;
        moves = legal;
      }
    }
    return NOBODY;
  }

  @Override
  public int winnerBy(int code) {
    Move move = Move.at(code);
    return winnerAfter(move, move.colour());
  }

  @Override
  public int content(int column, int row) {
    return top.board.cellValue(column, row);
  }

  @Override
  public void threats(int colour, int[] rowsByColumn) {
    Arrays.fill(rowsByColumn, 0);
    for (Move move : top.board.moves(Colour.at(colour))) {
      if (winnerAfter(move, move.colour()) != NOBODY) {
        rowsByColumn[move.cell().column()] |= 1 << move.cell().row();
      }
    }
  }

  @Override
  public List<int[]> symmetries() {
    return symmetry().reflections(new GridMaps(columns(), rows()));
  }

  @Override
  public Canonizer newCanonizer() {
    return symmetry().equals(Symmetry.PERMUTATIONS)
        ? Canonizer.permutations(columns(), rows())
        : Canonizer.of(symmetries());
  }

  private Symmetry symmetry() {
    return SymmetryProbe.verified(ruleset, top.board.size());
  }

  private static boolean loses(Colour mover, Optional<Outcome> outcome) {
    return winnerOf(outcome) == mover.opposite().bit();
  }

  private static int winnerOf(Optional<Outcome> outcome) {
    return outcome.isPresent() ? Engines.side(outcome.get().winner()) : NOBODY;
  }
}
