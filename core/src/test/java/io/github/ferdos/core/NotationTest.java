package io.github.ferdos.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
  private static final Rules FOUR = ShapeRules.make(Shape.line(4)).withGravity();
  private static final Variants VARIANTS =
      Variants.of(
          Variant.of("normal", RectangleRules.normal()),
          Variant.of("four", FOUR),
          Variant.of("coded", Rules.noMoveLoses(FOUR)));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          normal 15 h8i9j10          | normal 15x15 h8 i9 j10
          normal 15 1.H8I9 2.j10=wb2 | normal 15x15 h8 i9 j10 b2
          four 7x6 4453              | four 7x6 d1 d2 e1 c1
          four 7x6 44 5, 3           | four 7x6 d1 d2 e1 c1
          four 7x6 1. d D 2. e1 c    | four 7x6 d1 d2 e1 c1
          four 7x6 4453 d            | four 7x6 d1 d2 e1 c1 d3
          coded 7x6 44 53            | coded 7x6 d1 d2 e1 c1
          four 15 4453               | four 15x15 d1 d2 e1 c1
          four 7                     | four 7x7
          four 4x3 x/o c             | four 4x3 ..../X.../O... white c1
          coded 4x3 x/o black a      | coded 4x3 ..../X.../O... black a3
          four 4x3 x.../..../o...    | four 4x3 X.../..../O... white
          four 4x3 x/.               | four 4x3 ..../X.../.... white
          normal 4x3 x/o             | normal 4x3 X.../O.../.... white
          """)
  void theWaysThatPlayersWriteAGameAreRead(String typed, String written) {
    assertThat(Position.parse(typed, VARIANTS)).hasToString(written);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          four 4453                | "4453" is not a size
          four 7x6 4444444         | move 7, "4": the column is full
          four 7x6 448             | move 3, "8": the cell is off the 7x6 board
          four 7x6 440             | move 3, "0": not a move
          four 7x6 1 d1 d2 2 e1    | "1" may be a column, a row, a move's number
          four 7x6 d 1             | "1" may be a column, a row
          four 7x6 4453 2          | or a score
          four 7x6 445.            | may end in a column or in a move's number
          four 7x6 4, 4, 5.        | remove the last dot
          four 7x6 x/o b a         | may be a side or a column
          four 15 412              | "412" can be read in two ways
          normal 2x2 a1 b1 a       | move 3, "a": not a move
          normal 5x5 44            | move 1, "44": not a move
          """)
  void whatMayMeanSomethingElseIsRefused(String typed, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Position.parse(typed, VARIANTS))
        .withMessageContaining(cause);
  }

  @Test
  void underGravityAShortDiagramLiesOnTheBottom() {
    Ruleset four = VARIANTS.get("four");

    assertThat(four.start("..XX...\n..OO...", Size.of(7, 6)).board())
        .isEqualTo(four.start(Size.of(7, 6)).play("c c d d").board());
    assertThat(four.start("x/o").board()).isEqualTo(four.start().play("a a").board());
  }
}
