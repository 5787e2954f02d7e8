package io.github.ferdos.variants;

import static io.github.ferdos.core.Colour.BLACK;
import static io.github.ferdos.core.Colour.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltInVariantsTest {
  private static final String WHITE_RECTANGLE = "a1 e1 a3 e2 c1 e3 c3";
  private final Variants variants = Variants.load();

  @Test
  void allAreFoundAsPlugIns() {
    assertThat(variants.all().stream().map(Variant::id))
        .containsExactly("handicap", "misere", "normal", "shapes");
    assertThat(variants.failures()).isEmpty();
  }

  @Test
  void aRectangleWinsExceptInMisere() {
    assertThat(variants.get("normal").start().play(WHITE_RECTANGLE).winner()).contains(WHITE);
    assertThat(variants.get("handicap").start().play(WHITE_RECTANGLE).winner()).contains(WHITE);
    assertThat(variants.get("misere").start().play(WHITE_RECTANGLE).winner()).contains(BLACK);
  }

  @ParameterizedTest
  @ValueSource(strings = {"misère", "MISÈRE", "Misere", "mise\u0300re"})
  void misereIsFoundHoweverItIsSpelled(String id) {
    assertThat(variants.get(id)).isEqualTo(Ruleset.of(new Misere()));
  }

  @ParameterizedTest
  @CsvSource({"handicap:stones=1, 2", "handicap, 4", "handicap:stones=3, 6"})
  void blackChoosesTheSetUpAndThenWhiteMoves(String id, int setUpMoves) {
    Position position = variants.get(id).start();
    for (int ply = 0; ply < setUpMoves + 2; ply++) {
      Move move = position.legalMoves().get(0);
      assertThat(move.colour()).isEqualTo(ply % 2 == 0 ? WHITE : BLACK);
      assertThat(position.toMove()).isEqualTo(ply < setUpMoves ? BLACK : move.colour());
      position = position.play(move);
    }
    assertThat(position.toString()).startsWith(id + " 5x5 a1");
  }

  @Test
  void aHandicapMustLeaveRoomToPlay() {
    assertThat(variants.get("handicap:stones=1").start(Size.of(2)).isOver()).isFalse();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> variants.get("handicap").start(Size.of(2)))
        .withMessageContaining("2x2 board is too small");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          miser             | unknown variant "miser"; choose from handicap, misere, normal
          handicap:stones=4 | from 1 to 3, not "4"
          handicap:stone=1  | valid options: stones
          normal:stones=1   | it takes none
          """)
  void aMistypedVariantListsTheChoices(String id, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> variants.get(id))
        .withMessageContaining(message);
  }
}
