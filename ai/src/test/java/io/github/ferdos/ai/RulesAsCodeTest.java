package io.github.ferdos.ai;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Symmetry;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The tree search sees short tactics, without being told what game it is. */
class RulesAsCodeTest {
  private static Position five(String size, String moves) {
    return Fixtures.disguise(Fixtures.start("shapes", size).play(moves), Symmetry.NONE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"11", "19"})
  void hardFindsAWinInThreePlies(String size) {
    Position openThree = five(size, "e5 a1 f5 a3 g5 k11");
    for (int seed = 0; seed < 4; seed++) {
      assertThat(
              openThree.notation(
                  Strategies.hard().choose(openThree, Budget.unlimited().withSeed(seed))))
          .isIn("d5", "h5");
    }
  }

  @Test
  void hardPrefersItToALongerWinThatItProvesFirst() {
    int asked = 0;
    for (int seed = 0; seed < 40; seed++) {
      Position known = Fixtures.quiet(Fixtures.start("normal", "9"), 73, new Random(seed));
      Solution quick = Solver.create().solveWithin(known, 3, Budget.unlimited());
      if (quick.value().winner().equals(Optional.of(known.toMove()))) {
        Position disguised = Fixtures.disguise(known, Symmetry.NONE);
        Move move = Strategies.hard().choose(disguised, Budget.unlimited().withSeed(seed));
        assertThat(known.play(move).board().threats(known.toMove())).hasSizeGreaterThan(1);
        asked++;
      }
    }
    assertThat(asked).isGreaterThan(10);
  }

  @Test
  void aBlockIsForcedAndEveryOtherMoveIsAProvedLoss() {
    Position four = five("9", "e5 d5 f5 a3 g5 a9 h5");
    assertThat(four.notation(Strategies.mcts().choose(four, Budget.steps(0)))).isEqualTo("i5");
    Analysis analysis = Mcts.create().analyse(four, Budget.steps(1));
    assertThat(analysis.moves().stream().filter(move -> !move.value().isKnown())).hasSize(1);
  }

  @Test
  void inALostGameItStillBlocksOneThreat() {
    Position openFour = five("9", "e5 a1 f5 a3 g5 a9 h5");
    assertThat(openFour.notation(Strategies.hard().choose(openFour, Budget.unlimited())))
        .isIn("d5", "i5");
  }

  @Test
  void twoThreatsAreAProvedLossWithoutASearch() {
    Analysis analysis = Mcts.create().analyse(five("9", "e5 a1 f5 a3 g5 a9 h5"), Budget.steps(0));
    assertThat(analysis.moves()).allMatch(move -> move.value().toString().equals("white wins"));
  }
}
