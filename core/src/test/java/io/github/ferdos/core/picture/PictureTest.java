package io.github.ferdos.core.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.base.Joiner;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.picture.Painter.Ink;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.Mark;
import io.github.ferdos.core.record.Note;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On 5x5, the centre of a1 is at 64, 320, and cells are 64 apart. */
class PictureTest {
  private static final Position START =
      Ruleset.of(Variant.of("normal", RectangleRules.normal())).start();
  private static final Position OPEN = START.play("a1 e5");
  private static final Cell A1 = Cell.parse("a1");

  /** Returns the first group of each match in the SVG. */
  private static List<String> find(Picture picture, String regex) {
    return Pattern.compile(regex).matcher(picture.toSvg()).results().map(m -> m.group(1)).toList();
  }

  private static List<String> discs(Picture picture, Ink ink) {
    return find(
            picture,
            "<circle (cx=\"\\d+\" cy=\"\\d+\") r=\"\\d+\" fill=\"#%06x\"".formatted(ink.rgb))
        .stream()
        .map(centre -> centre.replaceAll("[^\\d ]", ""))
        .toList();
  }

  private static List<String> textsOnA1(Picture picture) {
    return find(picture, "<text x=\"64\" y=\"32\\d\"[^>]*>(.*)</text>");
  }

  @Test
  void theLastMoveAndTheDecidingCellsAreRinged() {
    Picture won = Picture.of(OPEN.play("a3 e4 c1 d3 c3"));

    assertThat(discs(Picture.of(START), Ink.LAST_MOVE)).isEmpty();
    assertThat(discs(Picture.of(OPEN), Ink.LAST_MOVE)).containsExactly("320 64");
    assertThat(discs(Picture.of(OPEN), Ink.DECIDING)).isEmpty();
    assertThat(discs(won, Ink.LAST_MOVE)).containsExactly("192 192");
    assertThat(discs(won, Ink.DECIDING)).containsExactly("64 320", "64 192", "192 320", "192 192");
    assertThat(won.toSvg()).contains(">white wins</text>");
  }

  @ParameterizedTest
  @CsvSource({
    "a1 a3 d1 d3, a1 a3 d3 d1 a1",
    "a2 b4 c1 d3, a2 b4 d3 c1 a2",
    "a5 b4 c3 d2 e1, a5 e1",
    "a1 b1 c1 d1, a1 d1",
    "a1 b1 d1 e1, ''",
    "a2 b1 b2 c1, ''",
    "c3, ''",
  })
  void onlyRectanglesAndEvenRowsAreOutlined(String cells, String corners) {
    List<Cell> deciding = Arrays.stream(cells.split(" ", -1)).map(Cell::parse).toList();

    assertThat(Joiner.on(' ').join(Painter.outline(deciding))).isEqualTo(corners);
  }

  @ParameterizedTest
  @CsvSource({"a1 c5 a2 c4 b1 c3 b2, 4", "a1 c5 a2 c4 e1 c3 e2, 0"})
  void aWinThatWrapsIsNotOutlinedAcrossTheBoard(String moves, int lines) {
    Variant wrapping = Variant.of("wrap", ShapeRules.make(Shape.of("xx/xx").wrapped()));
    Position won = Ruleset.of(wrapping).start().play(moves);

    assertThat(discs(Picture.of(won), Ink.DECIDING)).hasSize(4);
    assertThat(find(Picture.of(won), "<(line) ")).hasSize(lines);
  }

  @Test
  void aLabelOrAMarkTakesThePlaceOfAMoveNumber() {
    Picture picture = Picture.of(OPEN);

    assertThat(textsOnA1(picture)).containsExactly("1");
    assertThat(textsOnA1(picture.withLabel(A1, "A"))).containsExactly("A");
    assertThat(textsOnA1(picture.withMark(A1, Mark.CROSS))).isEmpty();
    assertThat(textsOnA1(picture.withoutMoveNumbers())).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"CROSS, 2, 0", "TRIANGLE, 3, 0", "SQUARE, 4, 0", "CIRCLE, 0, 2"})
  void eachMarkHasItsOwnFigure(Mark mark, int lines, int discs) {
    assertThat(find(Picture.of(START).withMark(A1, mark), "<(line|circle) "))
        .hasSize(lines + discs)
        .containsOnly(lines > 0 ? "line" : "circle");
  }

  @Test
  void aRecordBringsItsMarksAndItsResult() {
    GameRecord game =
        GameRecord.of(OPEN)
            .withNote(OPEN, Note.empty().withLabel(A1, "A"))
            .withResignation(Colour.WHITE);

    assertThat(Picture.of(game).toSvg())
        .isEqualTo(Picture.of(OPEN).withLabel(A1, "A").withCaption("black wins").toSvg());
  }

  @Test
  void aNoteAddsToTheMarksAndLabelsThatAreThere() {
    Cell c3 = Cell.parse("c3");
    Picture labelled = Picture.of(OPEN).withLabel(A1, "A").withMark(c3, Mark.CROSS);
    Note note = Note.empty().withMark(c3, Mark.CIRCLE).withLabel(c3, "B");

    assertThat(labelled.withNote(note).toSvg())
        .isEqualTo(labelled.withMark(c3, Mark.CIRCLE).withLabel(c3, "B").toSvg());
  }

  @Test
  void whatACallerWritesStaysText() {
    String text = "<a>&\0\uD83D";
    String svg = Picture.of(OPEN).withLabel(A1, text).withCaption(text).withTitle(text).toSvg();

    assertThat(svg.split("&lt;a&gt;&amp;", -1)).hasSize(4);
    assertThat(svg).doesNotContain("<a>", "\0", "\uD83D");
  }

  @Test
  void aMarkOffTheBoardIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Picture.of(OPEN).withMark(Cell.parse("a6"), Mark.CIRCLE))
        .withMessage("a6 is off the 5x5 board");
  }
}
