package io.github.ferdos.ai;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.internal.ReviewNotes;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.Judgement;
import io.github.ferdos.core.record.Mark;
import io.github.ferdos.core.record.Note;
import io.github.ferdos.core.record.RecordReader;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReviewNotesTest {
  private static final RecordReader READER = RecordReader.of(Variants.load());
  private static final Position GAME = Fixtures.start("shapes:shape=line3", "3").play("b2 a1 c3");
  private static final Position SOUND = GAME.undo();
  private static final Position OTHER = SOUND.undo().play("a3");
  private static final Review EXACT = Review.of(GAME, Budget.unlimited());

  /** Two reviews of release 0.2.0 took the sound move a1 for a mistake. */
  private static final GameRecord OLD =
      READER.read(
          """
          (;FF[4]CA[UTF-8]AP[Ferdos:0.2.0]SZ[3]RU[ferdos:shapes:shape=line3];W[bb]
          (;B[ac]C[This looks like a mistake. Instead, a3 looks best.

          This looks like a mistake. Instead, c1 is proved not to lose.]CR[aa][cc]DO[];W[ca])
          (;B[aa])(;B[cc]))
          """);

  @Test
  void aMoveThatIsNowProvedSoundLosesItsJudgementCommentCircleAndVariation() {
    assertThat(EXACT.annotate(OLD)).isEqualTo(GameRecord.of(GAME));
  }

  @Test
  void whatAPersonAddedToAReviewStays() {
    Note old = OLD.note(SOUND);
    GameRecord edited =
        OLD.withVariation(OTHER.play("a1"))
            .withNote(SOUND.undo().play("c1"), Note.of("Worth a try."))
            .withNote(
                SOUND,
                old.withComment("Before.\n\n" + old.comment() + " After.")
                    .withJudgement(Judgement.GOOD)
                    .withMark(Cell.parse("c1"), Mark.SQUARE)
                    .withMark(Cell.parse("b1"), Mark.CIRCLE)
                    .withLabel(Cell.parse("a3"), "A"));
    Note own =
        Note.of("Before. After.")
            .withJudgement(Judgement.GOOD)
            .withMark(Cell.parse("c1"), Mark.SQUARE)
            .withMark(Cell.parse("b1"), Mark.CIRCLE)
            .withLabel(Cell.parse("a3"), "A");
    assertThat(EXACT.annotate(edited)).isEqualTo(edited.withNote(SOUND, own));
  }

  @Test
  void whatAPersonWroteStaysEvenIfAReviewSaidTheSame() {
    Position slip = GAME.start().play("b2 a2");
    Review review = Review.of(slip, Budget.unlimited());
    ReviewedMove mistake = review.mistakes().get(0);
    GameRecord own =
        GameRecord.of(slip)
            .withNote(slip, mistake.note().withComment("I saw it too."))
            .withVariation(slip.undo().play(mistake.better().orElseThrow().move()));
    GameRecord saved = READER.read(review.annotate(own).toSgf());
    assertThat(review.annotate(saved)).isEqualTo(saved);
    assertThat(ReviewNotes.remove(saved, slip)).isEqualTo(own);
  }

  @Test
  void aCancelledReviewLeavesTheNotesOfTheMovesThatItDidNotReach() {
    Review none = Review.of(GAME, Budget.unlimited().withCancellation(() -> true));
    assertThat(none.annotate(OLD)).isEqualTo(OLD);
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource(TestGames.SMALL)
  void aSecondReviewGivesTheRecordThatItWouldHaveGivenAlone(Position start) {
    Random random = new Random(1);
    for (int game = 0; game < 6; game++) {
      Position end = TestGames.randomGame(start, random);
      GameRecord bare = GameRecord.of(end);
      Review rough = Review.of(end, Budget.steps(40).withSeed(game));
      Review exact = Review.of(end, Budget.unlimited());
      assertThat(exact.annotate(rough.annotate(bare))).isEqualTo(exact.annotate(bare));
      assertThat(rough.annotate(exact.annotate(bare))).isEqualTo(rough.annotate(bare));
    }
  }
}
