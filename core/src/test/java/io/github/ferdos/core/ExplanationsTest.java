package io.github.ferdos.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** What shapes and outcomes say to people. */
class ExplanationsTest {
  private static final Shape BLOCK = Shape.of("xx/xx");

  @Test
  void aShapeHasItsUsualNameIfThereIsOne() {
    assertThat(
            List.of(
                BLOCK.stretched(),
                BLOCK.tilted(),
                BLOCK,
                Shape.line(5),
                Shape.line(12),
                Shape.line(4).or(BLOCK.scaled()),
                Shape.of("xx./.xx+line4")))
        .map(Shape::name)
        .containsExactly(
            "a rectangle",
            "a square",
            "the shape",
            "five in a row",
            "12 in a row",
            "four in a row or a square",
            "one of the shapes");
  }

  @Test
  void aDescriptionSaysWhichCopiesCount() {
    assertThat(Shape.of("x./xx").scaled().wrapped().description()).contains("enlarged", "edges");
    assertThat(Shape.of("xxx").description()).doesNotContain("diagonal", "enlarged", "edges");
  }

  @Test
  void thereIsAnExampleWhereverThereIsAPatternAndItIsOne() {
    for (String text : List.of("x", "xx/xx", "x./x./xx", "x.x/.x.", "line3", "line5+xx./.xx")) {
      Shape drawn = Shape.of(text);
      Shape listed = Shape.from(drawn::patterns);
      for (Shape shape :
          List.of(drawn, listed, drawn.scaled(), drawn.tilted(), drawn.stretched())) {
        for (Size size : List.of(Size.of(2), Size.of(3, 2), Size.of(2, 5), Size.of(6))) {
          List<List<Cell>> patterns = shape.patterns(size);
          assertThat(shape.examples(size)).as("%s on %s", shape, size).isSubsetOf(patterns);
          assertThat(shape.examples(size).isEmpty()).isEqualTo(patterns.isEmpty());
        }
      }
    }
  }

  @Test
  void anExampleStandsAsItWasDrawn() {
    assertThat(Shape.of("x./xx").examples(Size.of(5))).hasToString("[[a1, a2, b1]]");
  }

  @Test
  void aReasonChangesNeitherEqualityNorText() {
    Outcome plain = Outcome.win(Colour.WHITE);
    Outcome explained = plain.withReason("White has more.");
    assertThat(explained.reason()).contains("White has more.");
    assertThat(explained).isEqualTo(plain).hasSameHashCodeAs(plain).hasToString("white wins");
    assertThat(explained.withReason(" ").reason()).isEmpty();
  }
}
