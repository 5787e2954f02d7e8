package io.github.ferdos.core;

import io.github.ferdos.core.internal.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The engine for anyone's {@link Rules}: a stack of immutable boards. */
final class GeneralCursor extends Cursor {
  /** A game is over exactly when it has no moves. */
  private record Frame(Board board, Colour toMove, List<Move> moves, @Nullable Colour winner) {}

  private final Ruleset ruleset;
  private final Rules rules;
  private final short[] deck;
  private final List<Frame> below = new ArrayList<>();
  private Frame top;

  GeneralCursor(Position position) {
    super(position.board());
    ruleset = position.ruleset();
    rules = ruleset.rules();
    deck = Decks.of(position.board());
    Colour winner = position.winner().orElse(null);
    top = new Frame(position.board(), position.toMove(), position.legalMoves(), winner);
  }

  @Override
  public int legalMoves(int[] moves) {
    int count = 0;
    if (top.moves instanceof OpenMoves open) {
      for (int column = 0; column < top.board.size().columns(); column++) {
        count = list(column, top.board.emptiesIn(column), open.colour, moves, count);
      }
    } else {
      for (Move move : top.moves) {
        moves[count++] = move.code;
      }
    }
    return count;
  }

  @Override
  int movesWonBy(Colour side, int[] moves) {
    int legal = legalMoves(moves);
    int count = 0;
    for (int i = 0; i < legal; i++) {
      Move move = Move.at(moves[i]);
      if (winnerOf(rules.outcome(top.board.with(move), move, top.toMove)) == side) {
        moves[count++] = move.code;
      }
    }
    return count;
  }

  @Override
  void apply(int code) {
    Move move = Move.at(code);
    Board board = top.board.with(move);
    Optional<Outcome> outcome = rules.outcome(board, move, top.toMove);
    Colour toMove = rules.nextMover(board, move, top.toMove);
    List<Move> moves = outcome.isPresent() ? List.of() : ruleset.legalMoves(board, toMove, move);
    below.add(top);
    top = new Frame(board, toMove, moves, winnerOf(outcome));
  }

  @Override
  void retract(int move) {
    top = below.remove(below.size() - 1);
  }

  @Override
  public Colour toMove() {
    return top.toMove;
  }

  @Override
  public boolean isOver() {
    return top.moves.isEmpty();
  }

  @Override
  public @Nullable Colour winner() {
    return top.winner;
  }

  @Override
  public Board board() {
    return top.board;
  }

  @Override
  @Nullable Colour finish(long seed) {
    Board board = top.board;
    Colour mover = top.toMove;
    List<Move> moves = top.moves;
    long random = seed;
    int dealt = 0;
    int length = 0;
    while (!moves.isEmpty()) {
      random = Dice.next(random);
      Move move;
      if (moves instanceof OpenMoves open) {
        // Every cell dealt so far is taken, so the rest of the deck holds all the empty ones.
        move = Move.at(Decks.deal(deck, dealt++, random) << 1 | open.colour.bit());
        if (!board.isEmpty(move.cell())) {
          continue;
        }
      } else {
        move = moves.get(Dice.below(moves.size(), random));
      }
      board = board.with(move);
      length++;
      Optional<Outcome> outcome = rules.outcome(board, move, mover);
      if (outcome.isPresent()) {
        return ended(winnerOf(outcome), length);
      }
      mover = rules.nextMover(board, move, mover);
      moves = ruleset.legalMoves(board, mover, move);
    }
    return ended(null, length);
  }

  @Override
  long legalMovesHash() {
    if (top.moves instanceof OpenMoves open) {
      return openMovesHash(open.colour);
    }
    long hash = 0;
    for (Move move : top.moves) {
      hash ^= key(move.code + 2048);
    }
    return hash;
  }

  private static @Nullable Colour winnerOf(Optional<Outcome> outcome) {
    return outcome.isPresent() ? outcome.get().winner().orElse(null) : null;
  }
}
