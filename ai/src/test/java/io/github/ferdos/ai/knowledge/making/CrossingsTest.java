package io.github.ferdos.ai.knowledge.making;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.internal.Games;
import io.github.ferdos.ai.knowledge.making.MakingPolicy.Crossings;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.ShapeEngine;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrossingsTest {
  private static final Ruleset FIVE =
      Ruleset.of(Variant.of("five", ShapeRules.make(Shape.line(5))));

  private static Crossings ofWhite(Position position) {
    Crossings crossings = new Crossings((ShapeEngine) Games.engine(position));
    crossings.compute(Engine.WHITE);
    return crossings;
  }

  /** The plain twin: it counts the stones of each row of five through a cell, by direction. */
  private static long crossing(Board board, Cell cell) {
    long sum = 0;
    long pairs = 0;
    for (int[] step : new int[][] {{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
      long weight = 0;
      for (int first = -4; first <= 0; first++) {
        int stones = 0;
        int empty = 0;
        for (int i = first; i < first + 5; i++) {
          int column = cell.column() + i * step[0];
          int row = cell.row() + i * step[1];
          stones += board.hasStone(column, row, Colour.WHITE) ? 1 : 0;
          empty += board.isEmptyAt(column, row) ? 1 : 0;
        }
        weight += stones + empty == 5 ? List.of(0, 1, 4, 8, 0).get(stones) : 0;
      }
      pairs += sum * weight;
      sum += weight;
    }
    return pairs;
  }

  @Property(seed = "1", tries = 30)
  void aCrossingMultipliesTheWeightsOfEachPairOfDirections(@ForAll long seed) {
    Random random = new Random(seed);
    Position position = FIVE.start(Size.of(9, 7));
    for (int plies = random.nextInt(16); plies > 0 && !position.isOver(); plies--) {
      position =
          position.play(position.legalMoves().get(random.nextInt(position.legalMoves().size())));
    }
    Crossings crossings = ofWhite(position);
    long total = 0;
    for (Move move : position.board().moves(Colour.WHITE)) {
      assertThat(crossings.of(Cursor.encode(move)))
          .isEqualTo(crossing(position.board(), move.cell()));
      total += crossing(position.board(), move.cell());
    }
    assertThat(crossings.total()).isEqualTo(total);
  }

  @ParameterizedTest
  @CsvSource({
    "f8 a1 g8 a3 h8, true",
    "f8 a1 g8 a3 i8, true",
    "f8 e8 g8 a3 h8, false",
    "f8 a1 g8, false"
  })
  void anOpenThreeIsADoubleThreatToCome(String moves, boolean open) {
    assertThat(ofWhite(FIVE.start(Size.of(15)).play(moves)).hasDoubleThreat).isEqualTo(open);
  }
}
