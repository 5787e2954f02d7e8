package io.github.ferdos.ai;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.Variants;
import java.util.concurrent.atomic.LongAdder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A change that moves these figures has changed the search, and must be judged by matches. */
class MctsSignatureTest {
  @ParameterizedTest
  @CsvSource({
    "normal 9x9 e5 d4, false, e4 after 150",
    "handicap 5x5 a1, false, e1 after 187",
    "misere 5x5 c1 b4 d1 b2 a4 e4 d4 e3 e1 c5, false, b3 after 3133",
    "misere 9x9 e5 a1 b2 b3 c5 g1 a9 h8, false, g3 after 20000",
    "normal 4x3 #.../..../.... white a1 b2 c3 d1, true, b1 after 3658"
  })
  void aSeededSearchTakesFixedStepsToAFixedMove(String game, boolean disguised, String expected) {
    Position position = Position.parse(game, Variants.load());
    position = disguised ? Fixtures.disguise(position, Symmetry.NONE) : position;
    LongAdder steps = new LongAdder();
    Move move =
        Strategies.mcts().choose(position, Budget.steps(20_000).withSeed(1).withStepCounter(steps));
    assertThat(move.cell() + " after " + steps).isEqualTo(expected);
  }
}
