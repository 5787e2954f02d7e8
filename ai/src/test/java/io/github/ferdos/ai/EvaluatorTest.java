package io.github.ferdos.ai;

import static io.github.ferdos.ai.Fixtures.start;
import static io.github.ferdos.core.Colour.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A user's evaluator or playout policy steers the tree search, and cannot spoil its proofs. */
class EvaluatorTest {
  private static final Budget BUDGET = Budget.steps(300).withSeed(1);

  /** No two of its lines are equal, and no proof is near. */
  private static final Position OPEN = start("misere", "9").play("a1 b2 c3 d4 e5 f6 g7 h8");

  private static Analysis analyse(Evaluator evaluator, Position position) {
    return Mcts.builder().evaluator(evaluator).build().analyse(position, BUDGET);
  }

  private static Evaluator withPriors(IntToDoubleFunction prior) {
    return new Evaluator() {
      @Override
      public double value(Cursor cursor) {
        return 0;
      }

      @Override
      public void priors(Cursor cursor, int[] moves, int count, double[] priors) {
        for (int i = 0; i < count; i++) {
          priors[i] = prior.applyAsDouble(moves[i]);
        }
      }
    };
  }

  @Test
  void aValueIsForTheSideToMove() {
    Evaluator whiteLeads = cursor -> cursor.toMove() == WHITE ? 0.3 : -0.3;
    assertThat(analyse(whiteLeads, OPEN).score()).isCloseTo(0.3, within(0.005));
    assertThat(analyse(whiteLeads, OPEN.play("i9")).score()).isCloseTo(-0.3, within(0.005));
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-300, 1, 1e300})
  void priorsOfAnyScaleSteerTheSearch(double scale) {
    Move liked = OPEN.play("c7").lastMove().orElseThrow();
    Analysis analysis =
        analyse(withPriors(move -> scale * (move == Cursor.encode(liked) ? 500 : 1)), OPEN);
    assertThat(analysis.line().get(0)).isEqualTo(liked);
    assertThat(analysis.moves().get(0).visits()).isGreaterThan(200);
  }

  @Test
  void aPriorCountsForTheMovesThatAreTheSameBySymmetry() {
    Position position = start("misere", "9").play("a1");
    Move liked = position.play("a9").lastMove().orElseThrow();
    Analysis analysis = analyse(withPriors(move -> move == Cursor.encode(liked) ? 1 : 0), position);
    assertThat(analysis.moves().subList(0, 8))
        .allMatch(rated -> rated.visits() > 280)
        .anyMatch(rated -> rated.move().equals(liked));
  }

  @ParameterizedTest
  @CsvSource({"normal, 4x3", "misere, 4x4", "handicap, 3x3"})
  void badAdviceStillEndsInTheRightProof(String variant, String size) {
    Minimax minimax = new Minimax();
    List<Mcts.Builder> advised =
        List.of(
            Mcts.builder().evaluator(cursor -> cursor.hash() % 2),
            Mcts.builder().evaluator(withPriors(move -> move % 3)),
            Mcts.builder().playoutPolicy((cursor, moves, count, random) -> moves[0]));
    for (int seed = 0; seed < 6; seed++) {
      Position position = Fixtures.fill(start(variant, size), 6, new Random(seed));
      for (Position asked : List.of(position, Fixtures.disguise(position, Symmetry.NONE))) {
        for (Mcts.Builder builder : advised) {
          Value value = builder.build().analyse(asked, Budget.unlimited()).moves().get(0).value();
          assertThat(value.isKnown()).isTrue();
          assertThat(value.winner()).isEqualTo(minimax.value(position).winner());
        }
      }
    }
  }

  @Test
  void aPolicyPlaysForBothSides() {
    // White takes a losing move as soon as it has one, and Black only when it must.
    PlayoutPolicy whiteGivesUp =
        (cursor, moves, count, random) -> {
          int[] losing = cursor.newMoveArray();
          int bad = cursor.losingMoves(losing);
          int pick = 0;
          while (pick < bad && pick < count - 1 && moves[pick] == losing[pick]) {
            pick++;
          }
          return cursor.toMove() == WHITE && bad > 0 ? losing[0] : moves[pick];
        };
    Mcts mcts = Mcts.builder().playoutPolicy(whiteGivesUp).build();
    assertThat(mcts.analyse(OPEN, BUDGET).score()).isLessThan(-0.9);
    assertThat(mcts.analyse(OPEN.play("i9"), BUDGET).score()).isGreaterThan(0.9);
  }

  @Test
  void eachThreadHasAnInstanceOfItsOwn() {
    List<Set<Thread>> callers = new ArrayList<>();
    Mcts mcts =
        Mcts.builder()
            .threads(3)
            .evaluator(
                () -> {
                  Set<Thread> mine = ConcurrentHashMap.newKeySet();
                  callers.add(mine);
                  return cursor -> {
                    mine.add(Thread.currentThread());
                    return 0;
                  };
                })
            .build();
    mcts.choose(
        OPEN, Budget.unlimited().withCancellation(() -> callers.stream().noneMatch(Set::isEmpty)));
    assertThat(callers).hasSize(3).doesNotHaveDuplicates().allMatch(set -> set.size() == 1);
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, 1.01, -7, Double.POSITIVE_INFINITY})
  void aBadValueIsNamedWithItsPosition(double bad) {
    Evaluator evaluator = cursor -> bad;
    for (Strategy player :
        List.of(Mcts.builder().threads(2).evaluator(evaluator).build(), AlphaBeta.of(evaluator))) {
      assertThatIllegalStateException()
          .isThrownBy(() -> player.choose(OPEN, BUDGET))
          .withMessageStartingWith(
              "the evaluator gave the value " + bad + ", which is not from -1 to 1, in: " + OPEN);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, -0.1, Double.POSITIVE_INFINITY})
  void aBadPriorIsNamedWithItsMove(double bad) {
    assertThatIllegalStateException()
        .isThrownBy(() -> analyse(withPriors(move -> bad), OPEN))
        .withMessageStartingWith("the evaluator gave a2=w the prior " + bad);
  }

  @Test
  void aMoveLeftOnTheCursorIsAnError() {
    Evaluator untidy =
        cursor -> {
          int[] moves = cursor.newMoveArray();
          cursor.play(moves[cursor.legalMoves(moves) - 1]);
          return 0;
        };
    assertThatIllegalStateException()
        .isThrownBy(() -> analyse(untidy, OPEN))
        .withMessageStartingWith("the evaluator must take back the moves that it plays");
  }

  @Test
  void anIllegalMoveFromAPolicyIsAnError() {
    Mcts mcts = Mcts.builder().playoutPolicy((cursor, moves, count, random) -> -1).build();
    assertThatIllegalStateException()
        .isThrownBy(() -> mcts.choose(OPEN, BUDGET))
        .withMessageStartingWith("the playout policy chose -1, which is not the code of a legal");
  }

  @Test
  void anEvaluatorAndAPolicyTogetherAreRefused() {
    Mcts.Builder builder = Mcts.builder().evaluator(cursor -> 0).evaluator(cursor -> 1);
    assertThatIllegalStateException()
        .isThrownBy(() -> builder.playoutPolicy((cursor, moves, count, random) -> moves[0]))
        .withMessageContaining("not both");
  }
}
