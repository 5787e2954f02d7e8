package io.github.ferdos.ai.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.internal.Resembling.Likeness;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.engine.Engine;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LikenessTest {
  /**
   * A stone in column a flips a1, one in column b gives another move, and column c takes either
   * colour.
   */
  private static final class Odd implements Rules {
    private static final Cell CORNER = Cell.of(0, 0);

    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      return Optional.empty();
    }

    @Override
    public Board after(Board board, Move move, Colour mover) {
      return move.cell().column() == 0 && !board.isEmpty(CORNER)
          ? board.withFlipped(List.of(CORNER))
          : board;
    }

    @Override
    public Colour nextMover(Board board, Move move, Colour mover) {
      return move.cell().column() == 1 ? mover : mover.opposite();
    }

    @Override
    public List<Move> legalMoves(Board board, Colour mover, Move last) {
      Stream<Move> others =
          board.moves(mover.opposite()).stream().filter(move -> move.cell().column() == 2);
      return Stream.concat(board.moves(mover).stream(), others).toList();
    }
  }

  /** The shape is too long to be made in so few moves, so no stone stands as a blocked cell. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theOtherGameStandsWhereverTheSearchDoes(boolean gravity) {
    ShapeRules data = ShapeRules.make(Shape.line(8));
    Engine engine = Games.engine(Ruleset.of(Variant.of("odd", new Odd())).start(Size.of(8, 3)));
    Likeness likeness =
        new Likeness(engine, Ruleset.of(Variant.of("data", gravity ? data.withGravity() : data)));
    Random random = new Random(1);
    int[] moves = engine.newMoveArray();
    for (int step = 0; step < 2000; step++) {
      if (engine.depth() == 7 || (engine.depth() > 0 && random.nextBoolean())) {
        engine.undo();
      } else {
        int count = engine.legalMoves(moves);
        engine.play(moves[random.nextInt(count)]);
      }
      if (random.nextBoolean()) {
        Engine other = likeness.here().engine();
        assertThat(other.cells()).isEqualTo(engine.cells());
        assertThat(other.side()).isEqualTo(engine.side());
      }
    }
  }
}
