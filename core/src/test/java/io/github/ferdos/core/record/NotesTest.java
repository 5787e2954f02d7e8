package io.github.ferdos.core.record;

import static io.github.ferdos.core.Colour.WHITE;
import static io.github.ferdos.core.record.Records.READER;
import static io.github.ferdos.core.record.Records.body;
import static io.github.ferdos.core.record.Records.position;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;

import com.google.common.testing.EqualsTester;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Position;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotesTest {
  private static final Position START = position("normal 5x5");
  private static final Position END = START.play("c3 a4");
  private static final GameRecord GAME = GameRecord.of(END);
  private static final Cell A1 = Cell.parse("a1");
  private static final Cell A2 = Cell.parse("a2");

  @Test
  void aNoteIsWrittenInSgfsOwnProperties() {
    Note note =
        Note.of("Slow [really]")
            .withJudgement(Judgement.VERY_BAD)
            .withMark(A1, Mark.TRIANGLE)
            .withMark(A2, Mark.TRIANGLE)
            .withLabel(A1, "1:0");
    GameRecord game = GAME.withNote(END.undo(), note);

    assertThat(body(game)).isEqualTo(";W[cc]BM[2]C[Slow [really\\]]LB[ae:1\\:0]TR[ae][ad];B[ab])");
    assertThat(READER.read(game.toSgf()).note(END.undo())).isEqualTo(note);
    assertThat(game.note(END)).isEqualTo(Note.empty());
  }

  @ParameterizedTest
  @CsvSource({"TE[2], !!", "TE[1], !", "TE[], !", "IT[], !?", "DO[], ?!", "BM[1], ?", "BM[2], ??"})
  void judgementsHaveTheirUsualSigns(String property, String symbol) {
    GameRecord game = READER.read("(;SZ[5];W[cc];B[ab]" + property + ")");

    assertThat(game.note(END).judgement().map(Judgement::symbol)).contains(symbol);
  }

  @Test
  void marksMayComeInBlocksAndThoseOffTheBoardAreKeptUnseen() {
    GameRecord game = READER.read("(;SZ[5]CR[ad:ae]SQ[zz]MA[ee]LB[ee:a:b][zz:c][aa])");

    assertThat(game.note(START).marks())
        .containsExactly(
            entry(A1, Mark.CIRCLE), entry(A2, Mark.CIRCLE), entry(Cell.parse("e1"), Mark.CROSS));
    assertThat(game.note(START).labels()).containsExactly(entry(Cell.parse("e1"), "a:b"));
    assertThat(game.toSgf()).contains("SQ[zz]", "[zz:c]");
  }

  @Test
  void nodesWithoutAMoveAddToTheNoteOnTheirPosition() {
    GameRecord game = READER.read("(;SZ[5];W[cc]C[one];C[two]N[name];B[ab])");

    assertThat(game.note(END.undo()).comment()).isEqualTo("one\n\ntwo");
    assertThat(body(game)).isEqualTo(";W[cc]C[one];C[two]N[name];B[ab])");
    assertThat(body(game.withNote(END.undo(), Note.of("new"))))
        .isEqualTo(";W[cc]C[new];N[name];B[ab])");
  }

  @Test
  void aNoteBesideAMoveInTheRootIsAboutThatMove() {
    GameRecord game = READER.read("(;SZ[5]DT[2024]C[centre]W[cc];B[ab])");

    assertThat(game)
        .isEqualTo(GAME.withProperty("DT", "2024").withNote(END.undo(), Note.of("centre")));
  }

  @Test
  void propertiesThatAreNotKnownAreWrittenBack() {
    GameRecord game =
        READER.read(
            "(;GM[1]SZ[5]DT[2024-05-06]EV[Cup \\]1]ZZ[a\\:b:c][]ZZ[\\d];W[cc]WL[9.5];B[ab])");

    assertThat(game.properties())
        .containsExactly(
            entry("DT", List.of("2024-05-06")),
            entry("EV", List.of("Cup ]1")),
            entry("GM", List.of("1")),
            entry("ZZ", List.of("a:b:c", "", "d")));
    assertThat(game.properties(END.undo())).containsExactly(entry("WL", List.of("9.5")));
    assertThat(game.toSgf()).contains("EV[Cup \\]1]", "ZZ[a\\:b:c][][d]", ";W[cc]WL[9.5]");
  }

  @Test
  void aNoteOnTheStartLeavesTheGamesPropertiesAlone() {
    GameRecord game = GAME.withProperty("EV", "Cup").withNote(START, Note.of("White to win"));

    assertThat(game.properties()).containsOnlyKeys("EV");
    assertThat(game.withProperty("EV").withNote(START, Note.empty())).isEqualTo(GAME);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "Forfeit: not the reason", "two\nlines"})
  void aForfeitsReasonAndTheStartsCommentStayApart(String comment) {
    for (String reason : List.of("", "crashed")) {
      GameRecord game = GAME.withNote(START, Note.of(comment)).withForfeit(WHITE, reason);
      GameRecord again = READER.read(game.toSgf());

      assertThat(again.forfeitReason()).contains(reason);
      assertThat(again.note(START).comment()).isEqualTo(comment);
    }
  }

  @Test
  void aResultStaysAsWordedUntilTheGameChanges() {
    GameRecord game = READER.read("(;SZ[5]RE[Void];W[cc];B[ab])");

    assertThat(game.isOver()).isFalse();
    assertThat(game.toSgf()).contains("RE[Void]");
    assertThat(game.withResignation(WHITE)).isEqualTo(GAME.withResignation(WHITE));
    assertThat(game.withPosition(START)).isEqualTo(GameRecord.of(START));
  }

  @ParameterizedTest
  @ValueSource(strings = {"SZ", "RU", "W", "AB", "PL", "C", "TR", "date", "A[1]B", ""})
  void aPropertyCannotChangeTheGame(String name) {
    assertThatIllegalArgumentException().isThrownBy(() -> GAME.withProperty(name, "aa"));
  }

  @Test
  void aNoteMustFitItsPosition() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GAME.withNote(END, Note.empty().withMark(Cell.parse("f1"), Mark.CROSS)))
        .withMessage("f1 is off the 5x5 board");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GAME.withNote(START, Note.empty().withJudgement(Judgement.GOOD)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GAME.note(position("misere 5x5 c3")))
        .withMessageContainingAll("misere 5x5", "normal 5x5");
  }

  @Test
  void notesAndTheirRecordsAreEqualWhenEveryPartIs() {
    EqualsTester tester = new EqualsTester();
    for (Note note :
        List.of(
            Note.empty(),
            Note.of("a"),
            Note.empty().withJudgement(Judgement.GOOD),
            Note.empty().withMark(A1, Mark.CROSS),
            Note.empty().withLabel(A1, "a"))) {
      tester.addEqualityGroup(note, note.withLabel(A2, "gone").withLabel(A2, " "));
      tester.addEqualityGroup(GAME.withNote(END, note));
    }
    tester.addEqualityGroup(
        GAME.withProperty("DT", "1").withProperty("EV", "2"),
        GAME.withProperty("EV", "2").withProperty("DT", "1"));
    tester.testEquals();
  }
}
