package io.github.ferdos.ai;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.search.mcts.Findings;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cells;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Directions;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * A careless move that still looks plausible: one of those that look best one move ahead, which do
 * not lose by the next move if any does not. A beginner's slip may overlook even that.
 */
final class Slip {
  // It is drawn from about this many moves, or from more of them if they look alike.
  private static final int FEW = 8;
  private static final int MOST = 14;

  /** A move that is rated lower loses by the next move. */
  private static final int LOSES = -Knowledge.DECISIVE / 2;

  private final Position position;
  private final Meter meter;
  private final Map<Move, Integer> ratings;

  /** Looks at the moves, before a search has used up the time. */
  Slip(Position position, Knowledge knowledge, Meter meter) {
    this.position = position;
    this.meter = meter;
    ratings = knowledge.rateMoves(meter::isStopped);
  }

  /**
   * If there is a threat to block, returns a move that overlooks it: one beside a stone of its own
   * colour, as if it went on with a plan.
   */
  Optional<Move> oversight() {
    Board board = position.board();
    List<Move> moves =
        ratings.keySet().stream()
            .filter(move -> rating(move) < LOSES && !position.play(move).isOver())
            .filter(
                move ->
                    Cells.of(board.size(), move.cell())
                        .neighbours(Directions.ALL)
                        .intersects(board.cells(move.colour())))
            .toList();
    boolean threatened = !moves.isEmpty() && !Tactics.mustBlock(position).isEmpty();
    return threatened ? Optional.of(meter.pick(moves)) : Optional.empty();
  }

  /** Draws the move. Of moves that look alike, those that a search likes best are in the draw. */
  Move choose(Findings search) {
    List<Move> shuffled = new ArrayList<>(ratings.keySet());
    Collections.shuffle(shuffled, new Random(meter.random().nextLong()));
    List<Move> ranked =
        Stream.concat(
                search.moves().stream().map(rated -> Cursor.decode(rated.move())),
                shuffled.stream())
            .distinct()
            .sorted(comparingInt(this::rating).reversed())
            .toList();
    int least = rating(ranked.get(Math.min(FEW, ranked.size()) - 1));
    List<Move> plausible =
        ranked.stream()
            .limit(Math.min(MOST, 2 + ranked.size() / 2))
            .filter(move -> rating(move) >= Math.max(least, LOSES))
            .toList();
    return plausible.isEmpty() ? ranked.get(0) : meter.pick(plausible);
  }

  private int rating(Move move) {
    return requireNonNull(ratings.get(move));
  }
}
