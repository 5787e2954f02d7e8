package io.github.ferdos.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Futures;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdviceTest {
  private static final Position CONNECT_FOUR =
      Fixtures.start("shapes:shape=line4,gravity=yes", "7x6");

  private static ReviewedMove reviewed(Position game, int ply) {
    return Review.of(game, Budget.steps(20_000).withSeed(1)).moves().get(ply - 1);
  }

  @Test
  void aMoveThatAllowsAWinAtOnceIsAMistakeHoweverBadTheGameLooked() {
    ReviewedMove a2 = reviewed(CONNECT_FOUR.play("e1 c1 b1 f1 f2 a1 f3 e2 d1 e3 f4 a2 f5"), 12);
    assertThat(a2.better().orElseThrow().move().cell()).hasToString("f5");
  }

  @Tag("slow")
  @Test
  void aMoveThatIgnoresAnOpenThreeIsAMistake() {
    Position game = Fixtures.start("shapes", "15").play("h8 h9 i8 i9 j8 a1 g8 f8 k8");
    Position escape =
        game.undo().undo().undo().undo().play(reviewed(game, 6).better().orElseThrow().move());
    assertThat(Solver.create().solveWinnerWithin(escape, 3, Budget.unlimited()).value().winner())
        .isEmpty();
  }

  @Tag("slow")
  @Test
  void inAGameThatWasLostAlreadyTheReviewNamesALongerDefence() {
    Position game = Fixtures.start("shapes", "15").play("h8 g9 h7 h9 i9 g8 g7 f7 j10 f6 k11");
    assertThat(reviewed(game, 8).longerDefence().orElseThrow().cell().toString()).isIn("f6", "j10");
  }

  @Test
  void aSetUpStoneBlocksNothing() {
    Position position = Fixtures.start("handicap:stones=3", "5x5").play("a4 a3 e4 b1");
    for (Move move : position.legalMoves()) {
      Hint hint = Hint.explain(position, move, Value.UNKNOWN, false, false);
      assertThat(hint.reason()).as("%s", hint).isNotEqualTo(Hint.Reason.BLOCKS);
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-4, 0})
  void noPriorHidesAForcedWin(double prior) {
    Position position = CONNECT_FOUR.play("f1 e1 g1 d1 b1 g2 f2 a1 g3 e2 f3 a2 a3 f4 f5 b2 c1 g4");
    Evaluator blind =
        new Evaluator() {
          @Override
          public double value(Cursor cursor) {
            return 0;
          }

          @Override
          public void priors(Cursor cursor, int[] moves, int count, double[] priors) {
            for (int i = 0; i < count; i++) {
              priors[i] = Cursor.decode(moves[i]).cell().equals(Cell.parse("e3")) ? prior : 1;
            }
          }
        };
    Move move =
        Mcts.builder().evaluator(blind).build().choose(position, Budget.steps(500_000).withSeed(1));
    assertThat(move.cell()).hasToString("e3");
  }

  @ParameterizedTest
  @MethodSource(TestGames.SMALL)
  void aProvedMainLineKeepsItsResultToTheEnd(Position start) {
    Minimax minimax = new Minimax();
    for (Position position : TestGames.positions(start, 5).toList()) {
      Analysis analysis = Mcts.create().analyse(position, Budget.steps(1_000_000).withSeed(1));
      assertThat(position.play(analysis.line()).isOver()).isTrue();
      Position at = position;
      for (Move move : analysis.line()) {
        at = at.play(move);
        assertThat(minimax.value(at).winner()).isEqualTo(minimax.value(position).winner());
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "shapes 15x15 h8 a1 i8 a3 j8 a5",
        "normal 19x19",
        "misere 6x6",
        "shapes:shape=line4 9x9 e5 a1"
      })
  void aLineThatABoundProvesIsPlayedOut(String text) {
    Position position = Position.parse(text, Variants.load());
    Analysis analysis = Mcts.create().analyse(position, Budget.steps(200_000).withSeed(1));
    assertThat(analysis.moves().get(0).value().isKnown()).isTrue();
    Position end = position.play(analysis.line());
    assertThat(end.isOver()).isTrue();
    assertThat(end.winner()).isEqualTo(analysis.moves().get(0).value().winner());
  }

  @Test
  void threadsMayShareAPerfectPlayerAcrossGames() {
    Strategy shared = Strategies.perfect();
    List<Position> positions =
        TestGames.small().flatMap(start -> TestGames.positions(start.getPayload(), 6)).toList();
    ExecutorService pool = Executors.newFixedThreadPool(4);
    List<Future<Move>> moves =
        positions.stream()
            .map(at -> pool.submit(() -> shared.choose(at, Budget.unlimited())))
            .toList();
    pool.shutdown();
    for (int i = 0; i < moves.size(); i++) {
      assertThat(Futures.getUnchecked(moves.get(i)))
          .isIn(Solver.create().solve(positions.get(i), Budget.unlimited()).bestMoves());
    }
  }

  @Test
  void aCheckOfAnAttemptCanBeCancelled() {
    Puzzle puzzle =
        Puzzles.find(CONNECT_FOUR, 9, Budget.unlimited().withSeed(1)).findFirst().orElseThrow();
    assertThat(puzzle.accepts(puzzle.position(), Budget.steps(10_000_000))).isTrue();
    assertThatThrownBy(
            () ->
                puzzle.accepts(puzzle.position(), Budget.unlimited().withCancellation(() -> true)))
        .isInstanceOf(CancellationException.class);
  }

  @ParameterizedTest
  @CsvSource({
    "normal, 4, 3, winner",
    "misere, 3, 4, loser",
    "'shapes:shape=line4,turn=2', 3, 4, winner",
    "normal, 27, 5, empty"
  })
  void aLengthThatTheOrderOfPlayRulesOutHasAReason(
      String variant, int none, int some, String word) {
    Position start = Fixtures.start(variant, "5");
    assertThat(Puzzles.whyNone(start, none).orElseThrow()).contains(word);
    assertThat(Puzzles.find(start, none, Budget.unlimited())).isEmpty();
    assertThat(Puzzles.whyNone(start, some)).isEmpty();
  }
}
