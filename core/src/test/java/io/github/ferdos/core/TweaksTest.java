package io.github.ferdos.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Losing shapes, exact rows and Black's own shape. */
class TweaksTest {
  private static final ShapeRules FOUR = ShapeRules.make(Shape.line(4));
  private static final ShapeRules THREE = ShapeRules.make(Shape.line(3));
  private static final Map<String, ShapeRules> GAMES =
      Map.of(
          "squava", FOUR.withLosing(Shape.line(3)),
          "exact", THREE.withExactRows(),
          "overline", THREE.withExactRows().withLosing(Shape.line(4)),
          "unequal", FOUR.withBlack(Shape.of("xx/x.")),
          "avoid", ShapeRules.avoid(Shape.line(3)).withExactRows().withBlack(Shape.line(2)));

  private static Ruleset ruleset(Rules rules) {
    return Ruleset.of(Variant.of("tweak", rules));
  }

  private static Position start(String game) {
    return ruleset(GAMES.get(game)).start(Size.of(5));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          squava   | a1 a5 b1 c5 c1       | black wins: a1 b1 c1    | White made three in a row, and so loses.
          squava   | a1 a5 b1 c5 d1 e5 c1 | white wins: a1 b1 c1 d1 | White made four in a row, and so wins.
          exact    | a1 a5 b1 c5 c1       | white wins: a1 b1 c1    | White made exactly three in a row, and so wins.
          overline | a1 a5 b1 c5 d1 e5 c1 | black wins: a1 b1 c1 d1 | White made four in a row, and so loses.
          unequal  | a1 d4 b1 d5 a2 e4    | black wins: d4 d5 e4    | Black made Black's shape, and so wins.
          avoid    | a1 a5 b1 b5          | white wins: a5 b5       | Black made exactly two in a row, and so loses.
          """)
  void theEndNamesThePatternThatDecided(String game, String moves, String outcome, String ending) {
    Position end = start(game).play(moves);

    assertThat(end.outcome()).contains(Outcome.parse(outcome));
    assertThat(Briefing.of(end).ending()).contains(ending);
  }

  @ParameterizedTest
  @ValueSource(strings = {"exact", "avoid"})
  void aLongerRowIsNotExact(String game) {
    assertThat(start(game).play("a1 a5 b1 c5 d1 e5 c1").isOver()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          squava  | 2 | Make four in a row to win, but three in a row loses.
          exact   | 1 | Make exactly three in a row to win.
          unequal | 2 | White wins by making four in a row, and Black by making Black's shape.
          avoid   | 2 | White loses by making exactly three in a row, and Black by making exactly two in a row.
          """)
  void theGoalNamesEveryShape(String game, int shapes, String goal) {
    Briefing briefing = Briefing.of(start(game));

    assertThat(briefing.goal()).isEqualTo(goal);
    assertThat(briefing.examples().keySet()).hasSize(shapes).allMatch(goal::contains);
  }

  @Test
  void theDetailsSayWhichShapeTheyDescribe() {
    assertThat(Briefing.of(start("unequal")).details())
        .containsSubsequence(
            "For four in a row: ", "diagonally", "For Black's shape: ", "reflected");
    assertThat(Briefing.of(start("squava")).details()).containsOnlyOnce("diagonally");
  }

  @Test
  void onADiagramTheWinPrevails() {
    Position position = start("squava").ruleset().start("ooo../...../.oooo");

    assertThat(position.winner()).contains(Colour.WHITE);
  }

  @Test
  void threatsAreTheCellsThatWinAndThoseThatLose() {
    Position position = start("squava").ruleset().start("oo.o./...../oo...");

    assertThat(position.threats(Colour.WHITE)).hasToString("[a4, b4, c3, c4, c5]");
  }

  @Test
  void theMisereFormReversesBothShapes() {
    Position start = ruleset(Rules.misereOf(GAMES.get("squava"))).start(Size.of(5));

    assertThat(start.play("a1 a5 b1 c5 c1").winner()).contains(Colour.WHITE);
    assertThat(start.play("a1 a5 b1 c5 d1 e5 c1").winner()).contains(Colour.BLACK);
    assertThat(Rules.misereOf(GAMES.get("avoid")))
        .isEqualTo(THREE.withBlack(Shape.line(2)).withExactRows());
  }

  @ParameterizedTest
  @ValueSource(strings = {"squava", "exact", "overline", "unequal", "avoid"})
  void playoutsEndAsOftenAsUniformPlayWould(String game) {
    for (ShapeRules rules : List.of(GAMES.get(game), GAMES.get(game).withGravity())) {
      Position position =
          ruleset(rules.withStart(size -> Board.parse("#..#/..../o.x."))).start(Size.of(4, 3));

      CursorTest.assertPlayoutsAreUniform(position.play("b1"), List.of(position.ruleset()));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"squava", "exact", "overline", "unequal", "avoid"})
  void bothEnginesFollowMovesThatArePlayedAndTakenBack(String game) {
    Position position = start(game);
    List<Cursor> cursors =
        List.of(position.cursor(), Games.wrapped(position.ruleset()).start(Size.of(5)).cursor());
    Random random = new Random(1);
    for (int step = 0; step < 300; step++) {
      if (position.isOver() || (position.ply() > 0 && random.nextInt(5) < 2)) {
        position = position.undo();
        cursors.forEach(Cursor::undo);
      } else {
        Move move = position.legalMoves().get(random.nextInt(position.legalMoves().size()));
        position = position.play(move);
        cursors.forEach(cursor -> cursor.play(Cursor.encode(move)));
      }
      for (Cursor cursor : cursors) {
        CursorTest.assertStandsAt(cursor, position);
      }
    }
  }

  @Test
  void theRulesDescribeTheirTweaks() {
    assertThat(GAMES.get("overline")).hasToString("make exactly line3, losing by line4");
    assertThat(GAMES.get("unequal")).hasToString("make line4, xx/x. for Black");
  }

  @Test
  void whatMeansNothingIsRefusedWithTheCause() {
    ShapeRules maker = ShapeRules.makerBreaker(Shape.line(3));
    Map<String, ThrowingCallable> refused =
        Map.of(
            "a losing shape needs a main shape that wins",
                () -> GAMES.get("avoid").withLosing(Shape.line(4)),
            "that wins for both sides", () -> maker.withLosing(Shape.line(4)),
            "Black cannot have a shape", () -> maker.withBlack(Shape.line(4)),
            "longer rows always count", maker::withExactRows,
            "not for xx/x.", GAMES.get("unequal")::withExactRows,
            "not for xxx", () -> GAMES.get("exact").withBlack(Shape.of("xxx")),
            "not for line3 wrapped", ShapeRules.make(Shape.line(3).wrapped())::withExactRows,
            "not for line3 scaled", ShapeRules.make(Shape.line(3).scaled())::withExactRows,
            "line4 fits nowhere", () -> ruleset(GAMES.get("overline")).start(Size.of(3)),
            "already holds a black pattern",
                () -> ruleset(GAMES.get("squava").withStart(s -> Board.parse("xxx", s))).start());

    refused.forEach(
        (cause, call) ->
            assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(cause));
  }
}
