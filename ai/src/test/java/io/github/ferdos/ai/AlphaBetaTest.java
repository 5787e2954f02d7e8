package io.github.ferdos.ai;

import static io.github.ferdos.ai.Fixtures.start;
import static io.github.ferdos.core.Colour.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.ferdos.ai.check.StrategyContract;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.Variant;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AlphaBetaTest {
  private static final Evaluator NOISE = cursor -> cursor.hash() / 0x1p63;

  /** No game ends early, and the turns go White, Black, Black, White, White and so on. */
  private static final Rules LONG_TURNS =
      new Rules() {
        @Override
        public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
          return Optional.empty();
        }

        @Override
        public Colour nextMover(Board board, Move move, Colour mover) {
          return board.stoneCount() % 2 == 1 ? mover.opposite() : mover;
        }
      };

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void itPicksAsPlainMinimaxDoesAtTheSameDepth(int depth) {
    Position start = Ruleset.of(Variant.of("long-turns", LONG_TURNS)).start(Size.of(4, 3));
    for (int seed = 0; seed < 8; seed++) {
      Position position = Fixtures.fill(start, 6 + seed % 4, new Random(seed));
      Move move = AlphaBeta.of(NOISE).withMaxDepth(depth).choose(position, Budget.unlimited());
      assertThat(forWhite(position.play(move), depth - 1)).isEqualTo(forWhite(position, depth));
    }
  }

  private static double forWhite(Position position, int depth) {
    int sign = position.toMove() == WHITE ? 1 : -1;
    if (depth == 0) {
      return sign * NOISE.value(position.cursor());
    }
    return sign
        * position.legalMoves().stream()
            .mapToDouble(move -> sign * forWhite(position.play(move), depth - 1))
            .max()
            .orElseThrow();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {"normal 4x3", "misere 4x4", "handicap 3x3", "shapes:shape=line3,gravity=yes 4x3"})
  void withNoLimitItKeepsTheResultWhateverTheEvaluatorSays(String variant, String size) {
    Minimax minimax = new Minimax();
    for (int seed = 0; seed < 12; seed++) {
      Position position = Fixtures.quiet(start(variant, size), 8, new Random(seed));
      for (Position asked : List.of(position, Fixtures.disguise(position, Symmetry.NONE))) {
        Move move = AlphaBeta.of(NOISE).choose(asked, Budget.unlimited().withSeed(seed));
        assertThat(minimax.value(position.play(move)).winner())
            .isEqualTo(minimax.value(position).winner());
      }
    }
  }

  @Test
  void theEvaluatorChoosesEvenAmongMovesThatAreTheSameBySymmetry() {
    Evaluator centre = (Cursor cursor) -> cursor.isEmpty(2, 2) ? 0 : -1;
    Move move =
        AlphaBeta.of(centre).withMaxDepth(1).choose(start("normal", "5"), Budget.unlimited());
    assertThat(move).hasToString("c3=w");
  }

  @Test
  void itKeepsTheStrategyContract() {
    StrategyContract.of(() -> AlphaBeta.of(NOISE)).withTolerance(Duration.ofSeconds(10)).check();
  }

  @Test
  void aDepthBelowOneIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> AlphaBeta.of(NOISE).withMaxDepth(0))
        .withMessage("the depth must be at least 1, not 0");
  }
}
