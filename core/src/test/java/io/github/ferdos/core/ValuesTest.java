package io.github.ferdos.core;

import static io.github.ferdos.core.Colour.BLACK;
import static io.github.ferdos.core.Colour.WHITE;
import static io.github.ferdos.core.Games.MISERE;
import static io.github.ferdos.core.Games.NORMAL;
import static io.github.ferdos.core.Games.VARIANTS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.testing.EqualsTester;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class ValuesTest {
  @Provide
  Arbitrary<Position> finished() {
    return Games.finished(2);
  }

  @Property(seed = "1")
  void everyValuesTextReadsBack(@ForAll("finished") Position end) {
    Size size = end.board().size();
    Move move = end.lastMove().orElseThrow();
    Outcome outcome = end.outcome().orElseThrow();
    EqualsTester values =
        new EqualsTester()
            .addEqualityGroup(size, Size.parse(size.toString()))
            .addEqualityGroup(move, Move.parse(move.toString()))
            .addEqualityGroup(move.cell(), Cell.parse(move.cell().toString()))
            .addEqualityGroup(move.colour(), Colour.parse(move.colour().toString()))
            .addEqualityGroup(outcome, Outcome.parse(outcome.toString()))
            .addEqualityGroup(end.ruleset(), VARIANTS.get(end.ruleset().toString()));
    end.board()
        .rectanglesAt(move.cell())
        .forEach(r -> values.addEqualityGroup(r, Rectangle.parse(r.toString())));
    values.testEquals();
  }

  @Test
  void valuesThatDifferInOnePartAreUnequal() {
    Rectangle rectangle = Rectangle.parse("a1-c2");
    new EqualsTester()
        .addEqualityGroup(Size.of(5), Size.parse(" 5 "), Size.parse("5X5"), Size.parse("5 × 5"))
        .addEqualityGroup(Size.of(5, 4))
        .addEqualityGroup(Size.of(4, 5))
        .addEqualityGroup(Cell.of(2, 0), Cell.parse("C1"))
        .addEqualityGroup(Cell.of(0, 2))
        .addEqualityGroup(Move.parse("c1=w"))
        .addEqualityGroup(Move.parse("c1=b"))
        .addEqualityGroup(rectangle, Rectangle.parse("c1-a2"))
        .addEqualityGroup(Rectangle.parse("a1-c3"))
        .addEqualityGroup(Rectangle.parse("b1-c2"))
        .addEqualityGroup(Outcome.draw())
        .addEqualityGroup(Outcome.win(WHITE), Outcome.parse("White wins"))
        .addEqualityGroup(Outcome.win(BLACK))
        .addEqualityGroup(Outcome.win(BLACK, rectangle), Outcome.parse("black wins: c2 a1 a2 c1"))
        .addEqualityGroup(Board.parse("x./.."), Board.parse("x"))
        .addEqualityGroup(Board.parse("../x."))
        .addEqualityGroup(Board.parse("../../x."))
        .addEqualityGroup(RectangleRules.normal(), RectangleRules.normal().withSetUpStones(0))
        .addEqualityGroup(RectangleRules.normal().withSetUpStones(1))
        .addEqualityGroup(RectangleRules.misere())
        .addEqualityGroup(NORMAL.start(), NORMAL.start(Board.empty(Size.of(5))))
        .addEqualityGroup(NORMAL.start(Board.empty(Size.of(5)), BLACK))
        .addEqualityGroup(NORMAL.start(Size.of(6)))
        .addEqualityGroup(MISERE.start())
        .addEqualityGroup(NORMAL.start().play("a1 b2 c3"))
        .addEqualityGroup(NORMAL.start().play("c3 b2 a1"))
        .testEquals();
  }

  @Test
  void aRectangleKnowsItsSides() {
    Rectangle rectangle = Rectangle.parse("e2-b4");
    assertThat(List.of(rectangle.width(), rectangle.height())).containsExactly(3, 2);
    assertThat(rectangle.corners()).hasToString("[b2, b4, e2, e4]");
  }

  @Test
  void textThatIsNoValueIsQuotedBack() {
    Map.<Function<String, ?>, List<String>>of(
            Size::parse, List.of("1", "26", "5x", "5x26", "five", "99999999999"),
            Cell::parse, List.of("z1", "a26", "a0", "a1=w", ""),
            Move::parse, List.of("a1", "z1=w", "a1=r"),
            Colour::parse, List.of("red"),
            Rectangle::parse, List.of("a1"),
            Outcome::parse, List.of("white"))
        .forEach(
            (parse, texts) ->
                texts.forEach(
                    text ->
                        assertThatExceptionOfType(NotationException.class)
                            .isThrownBy(() -> assertThat(parse.apply(text)).isNull())
                            .withMessageStartingWith("\"" + text + "\" is not")));
  }

  @Test
  void factoriesRefuseWhatCannotExist() {
    assertThatIllegalArgumentException().isThrownBy(() -> Size.of(1, 5));
    assertThatIllegalArgumentException().isThrownBy(() -> Size.of(5, 26));
    assertThatIllegalArgumentException().isThrownBy(() -> Cell.of(0, 25));
    assertThatIllegalArgumentException().isThrownBy(() -> Cell.of(-1, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> Rectangle.parse("a1-a3"));
    assertThatIllegalArgumentException().isThrownBy(() -> Rectangle.parse("a1-c1"));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> RectangleRules.normal().withSetUpStones(4));
  }
}
