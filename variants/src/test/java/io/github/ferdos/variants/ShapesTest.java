package io.github.ferdos.variants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.ferdos.core.Position;
import io.github.ferdos.core.Shape;
import io.github.ferdos.core.ShapeRules;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.check.RulesContract;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.RecordReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShapesTest {
  private final Variants variants = Variants.load();

  @Test
  void byDefaultItIsFiveInARow() {
    assertThat(variants.get("shapes:shape=LINE5")).hasToString("shapes");
    assertThat(variants.get("shapes").rules()).isEqualTo(ShapeRules.make(Shape.line(5)));
    assertThat(variants.get("shapes").start().board().size()).isEqualTo(Size.of(15));
  }

  @Test
  void everyOptionReachesTheRules() {
    assertThat(
            variants
                .get("shapes:shape=xx/x+line3,copies=tilted,goal=avoid,gravity=yes,wrap=yes,turn=2")
                .rules())
        .isEqualTo(
            ShapeRules.avoid(Shape.of("xx/x").or(Shape.line(3)).tilted().wrapped())
                .withGravity()
                .withStonesPerTurn(2));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"shape=xx./.xx+line4,goal=maker", "shape=xx/xx,copies=scaled,gravity=yes,turn=3"})
  void aGameKeepsTheContractAndReadsBack(String options) {
    RulesContract.of(variants.get("shapes:" + options)).withSize(Size.of(6, 5)).check();
    Position game = variants.get("shapes:" + options).start(Size.of(6, 5)).play("a1 b1 c1");
    assertThat(Position.parse(game.toString(), variants)).isEqualTo(game);
    assertThat(RecordReader.of(variants).read(GameRecord.of(game).toSgf()).position())
        .isEqualTo(game);
  }

  @Test
  void aMistypedShapeIsRefusedWithTheCause() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> variants.get("shapes:shape=five"))
        .withMessageContaining("\"five\" is not a shape");
  }
}
