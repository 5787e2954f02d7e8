package io.github.ferdos.core;

import com.google.common.primitives.Shorts;
import io.github.ferdos.core.engine.Deck;
import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.internal.Lcg;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Random games under anyone's {@link Rules}. Each move is drawn from those on offer, and drawn
 * again from the rest if it is refused, so the draw is uniform and the rules are asked about few
 * moves.
 */
final class RulesPlayouts {
  // The moves of the latest game, and the sides that made them.
  final int[] line;
  final int[] movers;

  int length;

  private final Ruleset ruleset;
  private final Supplier<Position> here;
  private final boolean limited;
  private final short[] deck;
  private final int[] listed;
  private final Bridges bridges = new Bridges();

  /** Takes the engine's position, to show with the moves since should the rules be at fault. */
  RulesPlayouts(Ruleset ruleset, Engine engine, Supplier<Position> start) {
    this.ruleset = ruleset;
    deck = new Deck(engine).cells;
    limited = engine.isLimited();
    line = new int[engine.pliesLeft()];
    movers = new int[line.length];
    listed = engine.newMoveArray();
    here = () -> start.get().play(Arrays.stream(line, 0, length).mapToObj(Move::at).toList());
  }

  /**
   * Plays an unfinished game to its end, and returns the winner.
   *
   * @param lastMove the move before, or -1 at the start of a game
   * @param safe whether a move that loses at once is played only if there is no other, and {@link
   *     Bridges} are saved
   */
  int run(
      Board start,
      Colour first,
      List<Move> firstOffer,
      int lastMove,
      int pliesLeft,
      long seed,
      boolean safe) {
    Rules rules = ruleset.rules();
    Legality legality = ruleset.legality;
    Board board = start;
    Colour mover = first;

    int last = lastMove;
    long random = seed;
    // The cells before this place in the deck are taken, so the rest hold all the empty ones.
    int dealt = 0;
    length = 0;
    int free = MoveView.freeColour(firstOffer, board);
    int end =
        free == Engine.NOBODY ? legality.writeOffered(firstOffer, board, listed) : deck.length;
    while (true) {
      Move move = null;
      Board next = board;
      Optional<Outcome> outcome = Optional.empty();
      int reply =
          safe && free == mover.bit() && last >= 0
              ? bridges.reply(board, last, mover)
              : Bridges.NO_REPLY;
      for (int tried = free == Engine.NOBODY ? 0 : dealt; tried < end; tried++) {
        random = Lcg.next(random);
        int place =
            reply == Bridges.NO_REPLY
                ? tried + Lcg.below(end - tried, random)
                : Shorts.indexOf(deck, (short) (reply >> 1));
        reply = Bridges.NO_REPLY;
        Move drawn;
        if (free == Engine.NOBODY) {
          drawn = Move.at(listed[place]);
          listed[place] = listed[tried];
          legality.checkEmpty(board, drawn);
        } else {
          short cell = deck[place];
          deck[place] = deck[tried];
          deck[tried] = cell;
          drawn = Move.at(cell << 1 | free);
          if (end - dealt != board.emptyCount() && !board.isEmpty(drawn.cell())) {
            dealt = take(dealt, tried);
            continue;
          }
        }
        if (legality.allows(board, drawn, mover)) {
          move = drawn;
          next = ruleset.after(board.place(move), move, mover, limited, here);
          outcome = rules.outcome(next, move, mover);
          if (!safe || Engines.winner(outcome) != mover.opposite().bit()) {
            dealt = free == Engine.NOBODY ? dealt : take(dealt, tried);
            break;
          }
        }
      }
      if (move == null) {
        return Engine.NOBODY;
      }
      movers[length] = mover.bit();
      last = move.code;
      line[length++] = last;
      if (outcome.isPresent() || length == pliesLeft) {
        int winner = Engines.winner(outcome);
        if (safe && winner == mover.bit()) {
          bridges.learn(next, move, mover);
        }
        return winner;
      }
      dealt = limited ? 0 : dealt; // Any cell may be empty again.
      board = next;
      mover = ruleset.alternates ? mover.opposite() : rules.nextMover(board, move, mover);
      if (ruleset.offersEveryCell) {
        free = mover.bit();
        continue;
      }
      // The list itself is not kept, so that the JIT need not build a view.
      List<Move> offered = rules.legalMoves(board, mover, move);
      free = MoveView.freeColour(offered, board);
      end = free == Engine.NOBODY ? legality.writeOffered(offered, board, listed) : deck.length;
    }
  }

  /** Moves a cell to the part of the deck that is taken, and returns where that part now ends. */
  private int take(int dealt, int place) {
    short cell = deck[place];
    deck[place] = deck[dealt];
    deck[dealt] = cell;
    return dealt + 1;
  }
}
