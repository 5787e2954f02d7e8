package io.github.ferdos.core;

import static io.github.ferdos.core.engine.Engine.BLACK;
import static io.github.ferdos.core.engine.Engine.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Ordering;
import com.google.common.primitives.Ints;
import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.Goal;
import io.github.ferdos.core.engine.Moves;
import io.github.ferdos.core.engine.PatternEngine;
import io.github.ferdos.core.engine.Patterns;
import io.github.ferdos.core.engine.ShapeEngine;
import io.github.ferdos.core.engine.Turns;
import io.github.ferdos.core.internal.Canonizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an engine tells the {@code ai} module and a cursor does not show, against plain twins. */
class EngineTest {
  private static final ShapeRules THREE = ShapeRules.make(Shape.line(3));

  private static Position start(Rules rules, String size) {
    return Ruleset.of(Variant.of("game", rules)).start(Size.parse(size));
  }

  private static Position start(Rules rules, Board board) {
    return Ruleset.of(Variant.of("game", rules)).start(board);
  }

  /** Returns the same patterns under a new identity, so that no earlier test's table is reused. */
  private static Shape fresh(Shape shape) {
    Ordering<Iterable<Cell>> order = Ordering.<Cell>natural().lexicographical();
    return Shape.from(size -> order.sortedCopy(shape.patterns(size)));
  }

  private static ShapeEngine shapeEngine(Position position) {
    return (ShapeEngine) position.cursor().engine;
  }

  static Stream<Rules> ordersOfPlay() {
    return Stream.of(
        RectangleRules.normal(),
        RectangleRules.normal().withSetUpStones(1),
        RectangleRules.normal().withSetUpStones(2),
        THREE.withStonesPerTurn(2),
        THREE.withStonesPerTurn(3));
  }

  @ParameterizedTest
  @MethodSource("ordersOfPlay")
  void movesAheadAreCountedAsIfOneByOne(Rules rules) {
    Turns turns = ((PatternEngine) start(rules, "4x3").cursor().engine).turns();
    int capacity = 12;
    for (int stones = 0; stones < capacity; stones++) {
      assertThat(turns.alternate(stones))
          .isEqualTo(
              IntStream.range(stones, capacity)
                  .allMatch(
                      at ->
                          turns.colour(at) == turns.mover(at)
                              && turns.mover(at) != turns.mover(at + 1)));
      for (int side = 0; side < 2; side++) {
        int moves = 0;
        for (int end = stones + 1; end <= capacity; end++) {
          if (turns.mover(end - 1) == side) {
            assertThat(turns.afterMoves(stones, side, ++moves)).isEqualTo(end);
          }
          assertThat(turns.movesUntil(stones, side, end)).isEqualTo(moves);
        }
        assertThat(turns.afterMoves(stones, side, moves + 1)).isGreaterThan(capacity);
        assertThat(turns.afterMoves(stones, side, capacity + 1)).isGreaterThan(capacity);
      }
    }
  }

  static Stream<Position> startsOfPlayouts() {
    return Stream.of(
        start(RectangleRules.normal(), "4x4"),
        start(RectangleRules.misere(), "25x11"),
        start(RectangleRules.normal(), "3x12"),
        start(RectangleRules.misere(), "25x25"),
        start(ShapeRules.make(Shape.line(4)), "9x9"),
        start(ShapeRules.avoid(Shape.of("xx/xx").tilted()), "7x7"),
        start(ShapeRules.makerBreaker(Shape.line(5)).withStonesPerTurn(2), "6x6"));
  }

  /** New engines deal the cells in the same order, so the one for any rules is an exact twin. */
  @ParameterizedTest
  @MethodSource("startsOfPlayouts")
  void aSeedGivesTheSamePlayoutAsUnderRulesAsCode(Position start) {
    Position twin = Games.wrapped(start.ruleset()).start(start.board());
    for (int seed = 0; seed < 30; seed++) {
      List<Move> game = Games.playOut(start, new Random(seed)).moves();
      List<Move> opening = game.subList(0, seed % game.size());
      assertThat(playout(start, opening, seed)).isEqualTo(playout(twin, opening, seed));
    }
  }

  private static String playout(Position start, List<Move> opening, long seed) {
    Engine engine = start.cursor().engine;
    opening.forEach(move -> engine.play(move.code));
    return engine.playout(seed) + " after " + engine.playoutLength();
  }

  @ParameterizedTest
  @CsvSource({"a1 e5 b1 e4, 1", "a1 c3 b1 d3, 2", "a1 e5 c4 e4, 1"})
  void rulesInCodeSayWhatTheWaitingSideCouldDo(String moves, int wins) {
    Position game = Games.wrapped(start(THREE, "5x5").ruleset()).start(Size.of(5)).play(moves);
    Engine engine = game.cursor().engine;
    int[] codes = engine.newMoveArray();
    assertThat(engine.movesOutOfTurn(codes)).isEqualTo(21);
    assertThat(Arrays.stream(codes, 0, 21).filter(move -> engine.winnerAfter(move, BLACK) == BLACK))
        .hasSize(wins);
  }

  @Test
  void aSafePlayoutLosesAtOnceOnlyIfItMust() {
    Position start =
        Games.wrapped(start(ShapeRules.avoid(Shape.line(3)), "4x4").ruleset()).start(Size.of(4));
    for (int seed = 0; seed < 30; seed++) {
      List<Move> moves = new ArrayList<>();
      int winner =
          start.cursor().engine.safePlayout(seed, (side, move) -> moves.add(Cursor.decode(move)));
      Position end = start.play(moves);
      assertThat(end.isOver()).isTrue();
      assertThat(Engines.side(end.winner())).isEqualTo(winner);
      assertThat(end.undo().legalMoves()).allMatch(move -> end.undo().play(move).isOver());
    }
  }

  @Test
  void theCellsFollowMovesThatArePlayedAndTakenBack() {
    ShapeEngine engine = shapeEngine(start(THREE, Board.parse("#../...")));
    engine.play(Moves.of(2, 1, WHITE), false);
    engine.play(Moves.of(1, 0, BLACK), false);
    engine.play(Moves.of(2, 0, WHITE), false);
    assertThat(engine.cells()).containsExactly(0, 3, 2, 0, 1, 1);
    assertThat(engine.emptyRows(1)).isEqualTo(0b10);
    engine.undoTo(1);
    assertThat(engine.cells()).containsExactly(0, 3, 0, 0, 0, 1);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void turnsAreLongIfTheyHaveSeveralStones(int stones) {
    Turns turns = shapeEngine(start(THREE.withStonesPerTurn(stones), "3x3")).turns();
    assertThat(turns.areLong()).isEqualTo(stones > 1);
  }

  @ParameterizedTest
  @CsvSource({"4x4, 8", "4x3, 4"})
  void rectanglesKeepEveryReflection(String size, int maps) {
    assertThat(start(RectangleRules.normal(), size).cursor().engine.symmetries()).hasSize(maps);
  }

  @Test
  void anEngineThatStartsAtADrawIsOverThoughCellsAreEmpty() {
    Rules drawAtOnce = (board, move, mover) -> Optional.of(Outcome.draw());
    assertThat(start(drawAtOnce, "3x3").play("a1").cursor().isOver()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 8, 9, 17})
  void aTableHoldsEachPatternOnceAndListsItUnderEachOfItsCells(int largest) {
    Random random = new Random(largest);
    Set<List<Integer>> given = new HashSet<>();
    for (int i = 0; i < 70; i++) {
      given.add(random.ints(0, 30).distinct().limit(1 + i % largest).sorted().boxed().toList());
    }
    Patterns table =
        new Patterns(6, 5, given.stream().map(Ints::toArray).toList(), List.of(), List.of(), false);
    List<List<Integer>> held =
        Stream.<List<Integer>>generate(ArrayList::new).limit(table.count()).toList();
    for (int cell = 0; cell < 30; cell++) {
      int move = Moves.of(cell / 5, cell % 5, WHITE);
      for (int entry = table.firstEntry(move); entry < table.endEntry(move); entry++) {
        for (long rest = table.through(entry); rest != 0; rest &= rest - 1) {
          held.get(table.first(table.word(entry), rest)).add(cell);
        }
      }
    }
    assertThat(held).containsExactlyInAnyOrderElementsOf(given);
  }

  static Stream<Position> shapeStarts() {
    Board blocked = Board.parse(".#.../...../..#../.....");
    return Stream.of(
        start(ShapeRules.make(Shape.line(4)), blocked),
        start(ShapeRules.makerBreaker(Shape.of("xxx+xx/xx/x.")), blocked),
        start(ShapeRules.avoid(Shape.of("xx/xx").stretched()).withGravity(), blocked));
  }

  @ParameterizedTest
  @MethodSource("shapeStarts")
  void aLivePatternLacksOnlyEmptyCells(Position start) {
    Size size = start.board().size();
    List<List<Cell>> patterns = ((ShapeRules) start.ruleset().rules()).shape().patterns(size);
    for (Position position : Games.history(Games.playOut(start, new Random(1)).undo())) {
      ShapeEngine engine = shapeEngine(position);
      Board board = position.board();
      for (Colour colour : Colour.values()) {
        List<List<Cell>> gaps =
            patterns.stream()
                .filter(pattern -> engine.goal().counts(colour.bit()))
                .map(p -> p.stream().filter(c -> board.stoneAt(c).orElse(null) != colour).toList())
                .filter(gap -> gap.stream().allMatch(board::isEmpty))
                .toList();
        for (int most = 1; most <= 9; most++) {
          assertLive(engine, colour.bit(), most, gaps);
        }
        assertThat(engine.threatCount(colour.bit()))
            .isEqualTo(gaps.stream().filter(gap -> gap.size() == 1).distinct().count());
      }
    }
  }

  private static void assertLive(ShapeEngine engine, int colour, int most, List<List<Cell>> gaps) {
    List<List<Cell>> found = new ArrayList<>();
    for (int word = 0; word < engine.patterns().words(); word++) {
      for (long rest = engine.live(colour, word, most); rest != 0; rest &= rest - 1) {
        int[] rows = new int[Moves.LINES];
        int[] moves = engine.newMoveArray();
        int count = 0;
        int columns = engine.addEmptyCells(word, Long.lowestOneBit(rest), rows);
        for (int column = 0; column < engine.columns(); column++) {
          assertThat((columns >> column) & 1).isEqualTo(Integer.signum(rows[column]));
          count = Moves.append(column, rows[column], WHITE, moves, count);
        }
        assertThat(engine.missing(colour, word, rest)).isEqualTo(count);
        found.add(Arrays.stream(moves, 0, count).mapToObj(m -> Cursor.decode(m).cell()).toList());
      }
    }
    assertThat(found)
        .containsExactlyInAnyOrderElementsOf(gaps.stream().filter(g -> g.size() <= most).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "8x8, false, true",
    "8x8, true, true",
    "13x5, false, true",
    "13x5, true, false",
    "11x6, false, false"
  })
  void aBlockedCellTakesNoBitOfAWordExceptUnderGravity(String size, boolean gravity, boolean fits) {
    Board board = Board.empty(Size.parse(size)).withBlocked(Cell.of(0, 1));
    ShapeEngine engine = shapeEngine(start(gravity ? THREE.withGravity() : THREE, board));
    assertThat(engine.fitsWord()).isEqualTo(fits);
    engine.put(Moves.of(0, 0, WHITE));
    engine.put(Moves.of(0, 2, WHITE));
    engine.put(Moves.of(0, 3, WHITE));
    assertThat(engine.word(WHITE)).isEqualTo(gravity ? 0b1101 : 0b111);
  }

  @Test
  void anEngineWithAnotherGoalKeepsThePositionAndIsItsOwn() {
    ShapeEngine engine = shapeEngine(start(THREE, "3x3").play("a1 b1 a2 b2"));
    ShapeEngine other = engine.withGoal(Goal.BLACK_MAKES);
    assertThat(other.cells()).isEqualTo(engine.cells());
    engine.play(Moves.of(0, 2, WHITE));
    assertThat(engine.cells()).isNotEqualTo(other.cells());
    other.play(Moves.of(0, 2, WHITE));
    assertThat(engine.winner()).isEqualTo(WHITE);
    assertThat(other.isOver()).isFalse();
  }

  /** A signature: the entries are the additions that a stone on each cell in turn costs. */
  @ParameterizedTest
  @CsvSource({"line5, turned, 15x15, 1006", "xx/xx, stretched, 7x7, 294"})
  void patternsThatShareCellsShareWords(String shape, String copies, String size, int entries) {
    Patterns patterns = fresh(ShapeTest.shape(shape, copies, false)).table(Size.parse(size));
    assertThat(patterns.endEntry(Moves.of(24, 24, WHITE))).isEqualTo(entries);
  }

  static Stream<Arguments> imagesOfABoard() {
    Shape rectangle = fresh(Shape.of("xx/xx").stretched());
    return Stream.of(
        Arguments.of(RectangleRules.normal(), 1),
        Arguments.of(ShapeRules.make(rectangle), 1),
        Arguments.of(ShapeRules.make(rectangle).withGravity(), 144),
        Arguments.of(ShapeRules.make(fresh(Shape.line(3).wrapped())), 9),
        Arguments.of(THREE, 144),
        Arguments.of(claiming(Symmetry.NONE), 1152),
        Arguments.of(claiming(Symmetry.MIRROR), 576),
        Arguments.of(claiming(Symmetry.SQUARE), 144),
        Arguments.of(claiming(Symmetry.PERMUTATIONS), 1));
  }

  /**
   * A board with no symmetry of its own has 4! × 4! orders of its lines, and as many transposed.
   */
  @ParameterizedTest
  @MethodSource("imagesOfABoard")
  void aCanonicalFormMergesJustWhatTheGameCannotTellApart(Rules rules, int forms) {
    Canonizer canonizer = start(rules, "4x4").cursor().engine.newCanonizer();
    List<int[]> orders =
        IntStream.range(0, 256)
            .mapToObj(n -> new int[] {n % 4, n / 4 % 4, n / 16 % 4, n / 64})
            .filter(order -> Arrays.stream(order).distinct().count() == 4)
            .toList();
    byte[][] board = {{1, 2, 1, 0}, {1, 1, 0, 0}, {1, 0, 0, 0}, {0, 0, 0, 0}};
    Set<String> seen = new HashSet<>();
    for (int[] columns : orders) {
      for (int[] rows : orders) {
        byte[] cells = new byte[16];
        byte[] transposed = new byte[16];
        for (int cell = 0; cell < cells.length; cell++) {
          cells[cell] = board[columns[cell / 4]][rows[cell % 4]];
          transposed[cell] = board[rows[cell % 4]][columns[cell / 4]];
        }
        seen.add(Arrays.toString(canonizer.canonical(cells)));
        seen.add(Arrays.toString(canonizer.canonical(transposed)));
      }
    }
    assertThat(seen).hasSize(forms);
  }

  /** Each shape is a domino that wraps, and lies one way only. */
  @ParameterizedTest
  @CsvSource({"1, 0", "0, 1"})
  void linesThatCanShiftCannotAlwaysChangePlaces(int right, int up) {
    Shape dominoes =
        Shape.from(
            size ->
                size.cells().stream()
                    .map(c -> List.of(c, Cell.of((c.column() + right) % 5, (c.row() + up) % 4)))
                    .toList());
    Position start = start(ShapeRules.make(dominoes), "5x4");
    Canonizer canonizer = start.cursor().engine.newCanonizer();
    int step = 4 * right + up;
    byte[] together = new byte[20];
    byte[] apart = new byte[20];
    together[0] = together[step] = apart[0] = apart[2 * step] = 1;
    assertThat(canonizer.canonical(together).clone()).isNotEqualTo(canonizer.canonical(apart));
  }

  private static Rules claiming(Symmetry claim) {
    return new Rules() {
      @Override
      public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
        return Optional.empty();
      }

      @Override
      public Symmetry symmetry() {
        return claim;
      }
    };
  }

  @ParameterizedTest
  @CsvSource({"8x8, 512", "10x8, 16", "9x9, 8"})
  void aLargeBoardThatWrapsKeepsOnlyItsHalfShifts(String size, int maps) {
    Position start = start(ShapeRules.make(fresh(Shape.line(3).wrapped())), size);
    assertThat(start.cursor().engine.symmetries()).hasSize(maps);
  }
}
