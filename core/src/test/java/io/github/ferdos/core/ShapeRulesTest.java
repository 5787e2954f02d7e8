package io.github.ferdos.core;

import static io.github.ferdos.core.Colour.BLACK;
import static io.github.ferdos.core.Colour.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.ferdos.core.check.RulesContract;
import io.github.ferdos.core.engine.ShapeEngine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@PropertyDefaults(edgeCases = EdgeCasesMode.NONE, tries = 200)
class ShapeRulesTest {
  private static final ShapeRules CONNECT_FOUR = ShapeRules.make(Shape.line(4)).withGravity();

  private static Ruleset ruleset(Rules rules) {
    return Ruleset.of(Variant.of("shape", rules));
  }

  private static ShapeRules rules(Shape shape, String goal, boolean gravity, int turn) {
    ShapeRules rules =
        switch (goal) {
          case "avoid" -> ShapeRules.avoid(shape);
          case "maker" -> ShapeRules.makerBreaker(shape);
          default -> ShapeRules.make(shape);
        };
    return (gravity ? rules.withGravity() : rules).withStonesPerTurn(turn);
  }

  /** Drawn and listed shapes under every option, with holes in the start. */
  @Provide
  Arbitrary<Position> starts() {
    Arbitrary<Shape> drawn =
        Combinators.combine(ShapeTest.drawings(), ShapeTest.copies(), Arbitraries.of(false, true))
            .as(ShapeTest::shape);
    Arbitrary<Shape> listed = Arbitraries.longs().map(ShapeRulesTest::randomSets);
    Arbitrary<Shape> shapes =
        Arbitraries.oneOf(drawn, drawn, listed, Arbitraries.just(Shape.line(3)));
    Arbitrary<ShapeRules> plain =
        Combinators.combine(shapes, Arbitraries.of("make", "avoid", "maker"))
            .as((shape, goal) -> rules(shape, goal, false, 1));
    Arbitrary<Shape> lines =
        Arbitraries.of("line2", "line3", "line1", "line3+line2").map(Shape::of);
    return Combinators.combine(
            Arbitraries.oneOf(
                plain,
                plain,
                tweaked(shapes, shapes),
                tweaked(lines, shapes).map(ShapeRules::withExactRows)),
            Arbitraries.of(false, true),
            Arbitraries.integers().between(1, 3),
            Arbitraries.of("3x3", "4x3", "5x6", "8x8", "13x5", "3x25"),
            Arbitraries.integers().between(0, 99).set().ofMaxSize(4))
        .as(
            (rules, gravity, turn, size, holes) ->
                ruleset(
                        (gravity ? rules.withGravity() : rules)
                            .withStonesPerTurn(turn)
                            .withStart(s -> withHoles(s, holes)))
                    .start(Size.parse(size)));
  }

  private static Arbitrary<ShapeRules> tweaked(Arbitrary<Shape> goals, Arbitrary<Shape> losing) {
    return Combinators.combine(
            goals, goals.optional(0.5), losing.optional(0.5), Arbitraries.of("make", "avoid"))
        .as(
            (white, black, loses, goal) ->
                loses
                    .map(ShapeRules.make(white)::withLosing)
                    .orElse(rules(white, goal, false, 1))
                    .withBlack(black.orElse(white)));
  }

  /** Up to 20 cells each, so that counters of every width are met. */
  private static Shape randomSets(long seed) {
    return Shape.from(
        size -> {
          Random random = new Random(seed);
          List<Cell> cells = new ArrayList<>(size.cells());
          int largest = 1 + random.nextInt(Math.min(20, cells.size()));
          List<List<Cell>> sets = new ArrayList<>();
          for (int count = 1 + random.nextInt(60); count > 0; count--) {
            Collections.shuffle(cells, random);
            sets.add(List.copyOf(cells.subList(0, 1 + random.nextInt(largest))));
          }
          return sets;
        });
  }

  private static Board withHoles(Size size, Set<Integer> holes) {
    Board board = Board.empty(size);
    for (int hole : holes) {
      board = hole < size.area() ? board.withBlocked(size.cells().get(hole)) : board;
    }
    return board;
  }

  @Property(seed = "1")
  void theEngineFollowsThePositionMoveForMove(@ForAll("starts") Position start, @ForAll long seed) {
    Random random = new Random(seed);
    Cursor cursor = start.cursor();
    assertThat(cursor.engine).isInstanceOf(ShapeEngine.class);
    Position end = Games.playOut(start, random);
    for (Position position : Games.history(end)) {
      position.lastMove().ifPresent(move -> cursor.play(Cursor.encode(move)));
      cursor.playout(random);
      CursorTest.assertStandsAt(cursor, position);
    }
    while (cursor.depth() > 0) {
      cursor.undo();
    }
    CursorTest.assertStandsAt(cursor, start);
  }

  @Property(seed = "2")
  void everyBoardOfAGameReadsBackAsADiagram(@ForAll("starts") Position start, @ForAll long seed) {
    Position end = Games.playOut(start, new Random(seed));
    for (Position position : Games.history(end)) {
      Position read = start.ruleset().start(position.board());
      assertThat(read.isOver()).isEqualTo(position.isOver());
      assertThat(read.winner()).isEqualTo(position.winner());
      assertThat(read.toMove()).isEqualTo(position.toMove());
    }
  }

  @Property(seed = "3")
  void everySymmetryFoundTurnsPatternsIntoPatterns(@ForAll("starts") Position start) {
    List<Cell> cells = start.board().size().cells();
    for (Shape shape : ((ShapeRules) start.ruleset().rules()).shapes().all().toList()) {
      Set<List<Cell>> patterns = new HashSet<>(shape.patterns(start.board().size()));
      for (int[] map :
          ((ShapeEngine) start.cursor().engine).symmetries().stream().limit(20).toList()) {
        assertThat(patterns.stream().limit(50))
            .map(p -> p.stream().map(cell -> cells.get(map[cells.indexOf(cell)])).sorted().toList())
            .allMatch(patterns::contains);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "false, false, 5, 8",
    "false, false, 5x4, 4",
    "true, false, 5, 2",
    "false, true, 4, 128"
  })
  void theSymmetryOfListedPatternsIsWorkedOut(
      boolean gravity, boolean wrap, String size, int maps) {
    Shape listed = Shape.from(ShapeTest.shape("line3", "turned", wrap)::patterns);
    Position start = ruleset(rules(listed, "make", gravity, 1)).start(Size.parse(size));
    assertThat(((ShapeEngine) start.cursor().engine).symmetries()).hasSize(maps);
  }

  @ParameterizedTest
  @CsvSource({"make, false, 1", "avoid, true, 1", "maker, false, 2", "maker, true, 3"})
  void playoutsEndAsOftenAsUniformPlayWould(String goal, boolean gravity, int turn) {
    Position position =
        ruleset(rules(Shape.line(3), goal, gravity, turn).withStart(s -> withHoles(s, Set.of(1))))
            .start(Size.of(4, 3))
            .play("a1 b1 c1 d1");
    CursorTest.assertPlayoutsAreUniform(position, List.of(position.ruleset()));
  }

  /** John Tromp's counts, finished positions included. */
  @ParameterizedTest
  @CsvSource({"4x3, 12031", "4x4, 161029"})
  void connectFourHasThePublishedNumberOfPositions(String size, int positions) {
    Set<Board> seen = new HashSet<>();
    visit(ruleset(CONNECT_FOUR).start(Size.parse(size)).cursor(), seen);
    assertThat(seen).hasSize(positions);
  }

  private static void visit(Cursor cursor, Set<Board> seen) {
    int[] moves = cursor.newMoveArray();
    for (int i = seen.add(cursor.board()) ? cursor.legalMoves(moves) : 0; i > 0; i--) {
      cursor.play(moves[i - 1]);
      visit(cursor, seen);
      cursor.undo();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "make, a1 b1 a2 b2 a3, white wins: a1 a2 a3",
    "avoid, a1 b1 a2 b2 a3, black wins: a1 a2 a3",
    "maker, a1 b1 a2 b2 c1 b3 a3, white wins: a1 a2 a3",
    "maker, a1 b1 a2 b2 c1 b3 c2 a3 c3, white wins: c1 c2 c3",
    "maker, a1 a2 b1 c1 c2 b2 a3 c3 b3, black wins",
    "make, a1 a2 b1 c1 c2 b2 a3 c3 b3, draw"
  })
  void theOutcomeNamesThePattern(String goal, String moves, String outcome) {
    Position end = ruleset(rules(Shape.line(3), goal, false, 1)).start(Size.of(3)).play(moves);
    assertThat(end.outcome()).contains(Outcome.parse(outcome));
  }

  @Test
  void aMoveInTheAirIsToldWhereItsColumnCanBePlayed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ruleset(CONNECT_FOUR).start().play("d1 d4"))
        .withMessageEndingWith("a stone in that column falls to d2");
  }

  @Test
  void turnsCountFromAStartWithStones() {
    Ruleset handicap =
        ruleset(
            ShapeRules.make(Shape.line(4))
                .withStonesPerTurn(2)
                .withStart(s -> Board.parse("x.x", s)));
    Position position = handicap.start().play("a1 b1 c1 d1");
    assertThat(Games.history(position))
        .map(Position::toMove)
        .containsExactly(WHITE, BLACK, BLACK, WHITE, WHITE);
    List<String> warnings = new ArrayList<>();
    RulesContract.of(handicap).withSize(Size.of(5)).withWarnings(warnings::add).check();
    assertThat(warnings).isEmpty();
  }

  @Test
  void aStartThatIsNoGameIsRefusedWithTheCause() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ruleset(CONNECT_FOUR).start(Size.of(3)))
        .withMessage("the shape line4 fits nowhere on a 3x3 board");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ruleset(CONNECT_FOUR.withStart(s -> Board.parse("xxxx", s))).start())
        .withMessageContaining("already holds a black pattern");
  }
}
