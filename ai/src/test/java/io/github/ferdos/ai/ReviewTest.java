package io.github.ferdos.ai;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.Judgement;
import io.github.ferdos.core.record.Note;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReviewTest {
  private static final Position GAME =
      Fixtures.start("shapes:shape=line3", "3").play("b2 a2 a1 c3 c1 b1 a3");

  private static int result(Value value, Colour side) {
    return value.winner().map(winner -> winner == side ? 1 : -1).orElse(0);
  }

  @Test
  void aLostSideThatIgnoresAThreatIsShownTheBlockThoughItMadeNoMistake() {
    Review review = Review.of(GAME.undo().undo().undo().undo().play("b3 c3"), Budget.unlimited());
    ReviewedMove ignored = review.moves().get(3);
    assertThat(ignored.isMistake()).isFalse();
    assertThat(ignored.longerDefence()).contains(Move.parse("c3=b"));
    assertThat(Review.of(GAME, Budget.unlimited()).moves())
        .allMatch(move -> move.longerDefence().isEmpty());
  }

  @ParameterizedTest
  @MethodSource(TestGames.SMALL)
  void whatIsProvedAgreesWithMinimaxAtAnyBudget(Position start) {
    Minimax minimax = new Minimax();
    Random random = new Random(1);
    Position bare = start.ruleset().start(start.board(), start.toMove());
    for (int game = 0; game < 24; game++) {
      long steps = List.of(0L, 8L, 80L, Long.MAX_VALUE).get(game % 4);
      Position end = TestGames.randomGame(bare, random);
      end = game % 3 == 0 ? end.undo() : end;
      Review review = Review.of(end, Budget.steps(steps).withSeed(game));
      assertThat(review.moves()).map(ReviewedMove::move).isEqualTo(end.moves());
      for (ReviewedMove move : review.moves()) {
        Position before = move.before();
        Colour mover = before.toMove();
        int offered = result(minimax.value(before), mover);
        int kept = result(minimax.moves(before).get(move.move()), mover);
        assertThat(move.isProved() || steps < Long.MAX_VALUE).isTrue();
        if (move.valueBefore().isKnown()) {
          assertThat(result(move.valueBefore(), mover)).isEqualTo(offered);
          assertThat(move.scoreBefore()).isEqualTo(offered);
        }
        if (move.valueAfter().isKnown()) {
          assertThat(move.scoreAfter()).isEqualTo(kept);
        }
        if (move.isProved()) {
          assertThat(move.isMistake()).as("%s: %s", end, move).isEqualTo(kept < offered);
        }
        if (move.longerDefence().isPresent()) {
          Value longer = minimax.moves(before).get(move.longerDefence().get());
          int lasted = minimax.moves(before).get(move.move()).plies().orElseThrow() - 1;
          assertThat(offered).isEqualTo(-1);
          assertThat(longer.plies().orElseThrow() - 1).isGreaterThan(2 * lasted);
        }
        if (move.isProved() && move.isMistake()) {
          Value better = minimax.moves(before).get(move.better().orElseThrow().move());
          assertThat(result(better, mover)).as("%s: %s", end, move).isGreaterThan(kept);
        }
      }
    }
  }

  /** The columns may come in any order, so every first move is the same move. */
  @Test
  void noEstimatePrefersAMoveThatIsTheSameBySymmetry() {
    Position game =
        Fixtures.start("shapes:shape=xx/xx,copies=stretched,gravity=yes", "5x5").play("a1");
    for (int seed = 0; seed < 100; seed++) {
      assertThat(Review.of(game, Budget.steps(60).withSeed(seed)).mistakes()).isEmpty();
    }
  }

  @Test
  void whereTheSolverFailsAMistakeIsEstimatedAndMarkedAsDoubtful() {
    Position start = Fixtures.start("shapes:shape=line4,gravity=yes", "7x6");
    Random random = new Random(1);
    int estimated = 0;
    for (int game = 0; game < 4; game++) {
      Position end = Fixtures.quiet(start, 26, random);
      Review review = Review.of(end, Budget.steps(500).withSeed(1));
      GameRecord record = review.annotate(GameRecord.of(end));
      for (ReviewedMove move : review.moves()) {
        if (move.isMistake() && !move.isProved()) {
          estimated++;
          assertThat(move.better().orElseThrow().move()).isNotEqualTo(move.move());
          assertThat(record.note(move.after()).judgement()).contains(Judgement.DOUBTFUL);
        }
      }
    }
    assertThat(estimated).isPositive();
  }

  @Test
  void anAnnotatedRecordKeepsItsOwnNotesAndIsNotAnnotatedTwice() {
    Position slip = GAME.start().play("b2 a2");
    GameRecord record =
        GameRecord.of(GAME)
            .withComment("A friendly")
            .withNote(slip, Note.of("My idea.").withJudgement(Judgement.INTERESTING));
    Review review = Review.of(GAME, Budget.unlimited());
    GameRecord annotated = review.annotate(record);
    assertThat(annotated.position()).isEqualTo(GAME);
    assertThat(annotated.comment()).isEqualTo("A friendly");
    assertThat(annotated.note(slip).judgement()).contains(Judgement.INTERESTING);
    assertThat(annotated.note(slip).comment())
        .matches("My idea.\n\nThis loses a game that could be held. Instead, .. holds the draw.");
    assertThat(review.isComplete()).isTrue();
    assertThat(review.mistakes()).map(ReviewedMove::after).containsExactly(slip);
    assertThat(annotated.note(slip).marks())
        .containsOnlyKeys(review.mistakes().get(0).better().orElseThrow().move().cell());
    assertThat(annotated.continuations(slip.undo())).hasSize(2);
    assertThat(review.annotate(annotated)).isEqualTo(annotated);
    assertThat(review.annotate(GameRecord.of(GAME)).note(slip).judgement()).contains(Judgement.BAD);
  }

  @Test
  void aWatcherSeesTheLastMoveFirstAndMayCancelTheRest() {
    List<ReviewedMove> seen = new ArrayList<>();
    Budget budget = Budget.unlimited().withCancellation(() -> seen.size() == 3);
    Review review = Review.of(GAME, budget, seen::add);
    assertThat(seen).map(ReviewedMove::ply).containsExactly(7, 6, 5);
    assertThat(review.moves()).map(ReviewedMove::ply).containsExactly(5, 6, 7);
    assertThat(review.isComplete()).isFalse();
  }

  @Test
  void proofsEndWhereTheSolverFirstFails() {
    Position game = Fixtures.fill(Fixtures.start("misere", "7"), 0, new Random(1));
    assertThat(Review.proofs(game, Budget.steps(1000)))
        .hasSizeBetween(1, game.ply() - 1)
        .allMatch(move -> move.valueBefore().isKnown() && move.valueAfter().isKnown());
  }
}
