package io.github.ferdos.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class TransformTest {
  @Provide
  Arbitrary<Position> starts() {
    ShapeRules lines = ShapeRules.make(Shape.line(3));
    return Arbitraries.of(
            List.<Rules>of(
                RectangleRules.misere(),
                lines,
                lines.withGravity(),
                ShapeRules.avoid(Shape.of("xx/x.").wrapped()),
                Rules.noMoveLoses(lines.withGravity())))
        .flatMap(
            rules ->
                Arbitraries.of(Size.of(4), Size.of(5, 3))
                    .map(Ruleset.of(Variant.of("game", rules))::start));
  }

  @Property(seed = "1", tries = 50)
  void theInverseTakesTheRepresentativeBack(@ForAll("starts") Position start, @ForAll long seed) {
    Position game = Games.playOut(start, new Random(seed));
    Transform transform = game.canonicalTransform();
    assertThat(transform.inverse().apply(transform.apply(game.board()))).isEqualTo(game.board());
  }

  @Property(seed = "2", tries = 50)
  void aSymmetryTurnsAGameIntoOneWithTheSameResultAndRepresentative(
      @ForAll("starts") Position start, @ForAll long seed) {
    Position game = Games.playOut(start, new Random(seed));
    assertThat(start.symmetries()).hasSizeGreaterThan(1).doesNotHaveDuplicates();
    assertThat(start.symmetries().get(0).apply(game.board())).isEqualTo(game.board());
    for (Transform symmetry : start.symmetries()) {
      Position image = replay(game, symmetry);
      assertThat(image.board()).isEqualTo(symmetry.apply(game.board()));
      assertThat(image.winner()).isEqualTo(game.winner());
      assertThat(replay(image, image.canonicalTransform()).board())
          .isEqualTo(game.canonicalTransform().apply(game.board()));
    }
  }

  private static Position replay(Position game, Transform transform) {
    Position image = game.start();
    for (Move move : game.moves()) {
      image = image.play(transform.apply(move));
    }
    return image;
  }

  @Test
  void aFunctionThatIsNoTransformIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Transform.of(Size.of(3), cell -> Cell.of(0, 0)))
        .withMessageContaining("same image");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Transform.of(Size.of(3, 2), Games::transpose))
        .withMessageContaining("off the 3x2 board");
  }
}
