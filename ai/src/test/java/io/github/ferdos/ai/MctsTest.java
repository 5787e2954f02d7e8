package io.github.ferdos.ai;

import static io.github.ferdos.ai.Fixtures.start;
import static io.github.ferdos.core.Colour.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Symmetry;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.LongAdder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MctsTest {
  @ParameterizedTest
  @CsvSource({"normal-5x5, 99", "normal-large, 99", "misere-5x5, 98"})
  void itKeepsTheWinInReferencePositions(String file, int percent) {
    Strategy mcts = Strategies.mcts();
    int positions = 0;
    int kept = 0;
    for (List<String> row : Fixtures.rows(file)) {
      Position position = Fixtures.position(file, row);
      List<String> keeping = Splitter.on(' ').splitToList(row.get(4));
      if (row.get(2).equals(position.toMove().toString())
          && Integer.parseInt(row.get(3)) >= 5
          && 2 * keeping.size() <= position.legalMoves().size()) {
        Move move = mcts.choose(position, Budget.steps(10_000).withSeed(1));
        positions++;
        kept += keeping.contains(position.notation(move)) ? 1 : 0;
      }
    }
    assertThat(positions).isGreaterThan(100);
    assertThat(100 * kept).isGreaterThanOrEqualTo(percent * positions);
  }

  @ParameterizedTest
  @CsvSource({"normal, 4x3", "misere, 4x3", "misere, 9x2", "handicap, 3x3", "misere-set-up, 3x3"})
  void withNoLimitItProvesThePositionAndKeepsItsResult(String variant, String size) {
    Minimax minimax = new Minimax();
    for (int seed = 0; seed < 10; seed++) {
      Position position = Fixtures.fill(start(variant, size), 7, new Random(seed));
      for (Position asked : List.of(position, Fixtures.disguise(position, Symmetry.NONE))) {
        Strategy mcts = Mcts.builder().threads(1 + seed % 2).build();
        Move move = mcts.choose(asked, Budget.unlimited().withSeed(seed));
        assertThat(minimax.value(position.play(move)).winner())
            .isEqualTo(minimax.value(position).winner());
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"25, 1", "25, 2", "7, 1"})
  void aFullTreeSearchesOnToItsLastStep(String size, int threads) {
    LongAdder steps = new LongAdder();
    Position position =
        Fixtures.fill(start("misere", size), size.equals("7") ? 45 : 560, new Random(1));
    Strategy mcts = Mcts.builder().maxMemory(0).threads(threads).build();
    Move move = mcts.choose(position, Budget.steps(4000).withStepCounter(steps));
    assertThat(position.legalMoves()).contains(move);
    assertThat(steps.sum()).isEqualTo(4000);
  }

  @Test
  void aWeakenedSearchStopsAtItsOwnLimit() {
    LongAdder steps = new LongAdder();
    Mcts.builder()
        .maxSteps(7)
        .build()
        .choose(start("misere", "7").play("a1"), Budget.unlimited().withStepCounter(steps));
    assertThat(steps.sum()).isEqualTo(7);
  }

  @Test
  void aSlipNeverLosesOnTheSpotWhileThereIsAChoice() {
    Position position = start("misere", "5").ruleset().start(Board.parse("oox/o.x/xo."), WHITE);
    Strategy careless = Mcts.builder().slipRate(1).build();
    for (int seed = 0; seed < 10; seed++) {
      assertThat(careless.choose(position, Budget.steps(1).withSeed(seed))).hasToString("c1=w");
    }
  }
}
