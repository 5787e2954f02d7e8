package io.github.ferdos.ai;

import static io.github.ferdos.ai.Fixtures.start;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.Analysis.RatedMove;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnalysisTest {
  private final Mcts mcts = Mcts.create();

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "normal 4x3",
        "misere 4x4",
        "misere 9x2",
        "handicap 3x3",
        "misere-set-up 3x3",
        "shapes:shape=line3 4x3",
        "shapes:shape=line3,gravity=yes 4x3",
        "shapes:shape=line3,goal=avoid 4x3",
        "shapes:shape=line4,turn=2 4x4"
      })
  void itListsEveryLegalMoveAndNoProofIsWrong(String variant, String size) {
    Minimax minimax = new Minimax();
    for (int seed = 0; seed < 12; seed++) {
      Position position = Fixtures.fill(start(variant, size), 7, new Random(seed));
      Map<Move, Value> truth = minimax.moves(position);
      for (Position asked : List.of(position, Fixtures.disguise(position, Symmetry.NONE))) {
        for (long steps : List.of(0L, 3L, 40L, Long.MAX_VALUE)) {
          Mcts search = Mcts.builder().threads(1 + seed % 2).build();
          Analysis analysis = search.analyse(asked, Budget.steps(steps).withSeed(seed));
          assertSound(analysis, truth);
          if (steps == Long.MAX_VALUE) {
            assertThat(analysis.moves().get(0).value().isKnown()).isTrue();
            assertThat(analysis.moves().get(0).value().winner())
                .isEqualTo(minimax.value(position).winner());
          }
        }
      }
    }
  }

  private static void assertSound(Analysis analysis, Map<Move, Value> truth) {
    assertThat(analysis.moves())
        .extracting(RatedMove::move)
        .containsExactlyInAnyOrderElementsOf(truth.keySet());
    for (RatedMove move : analysis.moves()) {
      assertThat(move.score()).isBetween(-1.0, 1.0);
      if (move.value().isKnown()) {
        assertThat(move.value().winner()).isEqualTo(truth.get(move.move()).winner());
      }
    }
    assertThat(analysis.line().get(0)).isEqualTo(analysis.moves().get(0).move());
    assertThat(analysis.position().play(analysis.line()).moves())
        .endsWith(analysis.line().toArray(Move[]::new));
  }

  @Test
  void movesThatAreTheSameBySymmetryShareTheirFigures() {
    Analysis analysis = mcts.analyse(start("misere", "9"), Budget.steps(200).withSeed(1));
    assertThat(analysis.steps()).isEqualTo(200);
    assertThat(analysis.moves()).hasSize(81).allMatch(move -> move.visits() == 200);
    assertThat(analysis.moves()).allMatch(move -> move.score() == analysis.score());
  }

  @Test
  void aMoveThatIgnoresAThreatIsAProvedLoss() {
    Position position = start("normal", "9").play("a1 e5 a2 f6 b1");
    Analysis analysis = mcts.analyse(position, Budget.steps(1));
    assertThat(position.notation(analysis.line().get(0))).isEqualTo("b2");
    assertThat(analysis.moves().subList(1, 76))
        .allMatch(move -> move.value().toString().equals("white wins") && move.score() == -1);
  }

  @Test
  void chooseTakesTheBestMoveOfTheAnalysis() {
    Position position = start("misere", "7").play("a1 b2 c3 d4 e5 f6 g7 a2");
    for (int seed = 0; seed < 5; seed++) {
      Budget budget = Budget.steps(300).withSeed(seed);
      assertThat(mcts.choose(position, budget))
          .isEqualTo(mcts.analyse(position, budget).moves().get(0).move());
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aWatcherSeesItImproveOnTheCallingThread(int threads) {
    Thread caller = Thread.currentThread();
    List<Analysis> seen = new ArrayList<>();
    Analysis last =
        Mcts.builder()
            .threads(threads)
            .build()
            .analyse(
                start("misere", "9").play("e5 a1"),
                Budget.unlimited().withCancellation(() -> seen.size() >= 3),
                analysis -> {
                  assertThat(Thread.currentThread()).isSameAs(caller);
                  seen.add(analysis);
                });
    assertThat(seen).hasSize(4).endsWith(last).allMatch(analysis -> analysis.moves().size() == 79);
    assertThat(seen.stream().map(Analysis::steps).toList()).isSorted();
  }
}
