package io.github.ferdos.ai.tree;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.model.State;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A change that moves these counts has changed the search, and must be judged by matches. */
class SignatureTest {
  @ParameterizedTest
  @CsvSource({
    "normal 9x9 e5 d4, 175, 107",
    "handicap 5x5 a1, 245, 113",
    "misere 5x5 c1 b4 d1 b2 a4 e4 d4 e3 e1 c5, 4091, 575",
    "misere 9x9 e5, 20000, 2328",
    "normal 4x3 #.../..../.... white, 20000, 7157"
  })
  void aSeededSearchTakesFixedStepsAndNodes(String game, int steps, int nodes) {
    Pool pool = new Pool(1 << 25);
    State state = State.of(Position.parse(game, Variants.load()));
    Tree tree =
        new Tree(state, pool, (float) Settings.DEFAULT_EXPLORATION, new SplittableRandom(1));
    int taken = 0;
    for (; taken < 20_000 && !tree.isSettled(); taken++) {
      tree.step();
    }
    assertThat(taken + " steps, " + pool.blocks() + " nodes")
        .isEqualTo(steps + " steps, " + nodes + " nodes");
  }
}
