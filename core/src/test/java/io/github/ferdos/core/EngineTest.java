package io.github.ferdos.core;

import static io.github.ferdos.core.engine.Engine.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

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

/** What an engine tells the {@code ai} module and a cursor does not show, against plain twins. */
class EngineTest {
  private static final ShapeRules THREE = ShapeRules.make(Shape.line(3));

  private static Position start(Rules rules, String size) {
    return Ruleset.of(Variant.of("game", rules)).start(Size.parse(size));
  }

  private static Position start(Rules rules, Board board) {
    return Ruleset.of(Variant.of("game", rules)).start(board);
  }

  private static ShapeEngine shapeEngine(Position position) {
    return (ShapeEngine) position.cursor().engine;
  }

  static Stream<Rules> ordersOfPlay() {
    return Stream.of(
        RectangleRules.normal(),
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

  static Stream<Position> shapeStarts() {
    Board blocked = Board.parse(".#.../...../..#../.....");
    return Stream.of(
        start(ShapeRules.make(Shape.line(4)), blocked),
        start(ShapeRules.maker(Shape.of("xxx+xx/xx/x.")), blocked),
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
    assertThat(engine.word(WHITE)).isEqualTo(gravity ? 0b101 : 0b11);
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
  @CsvSource({"line5, turned, 15x15, 1000", "xx/xx, stretched, 7x7, 294"})
  void patternsThatShareCellsShareWords(String shape, String copies, String size, int entries) {
    Patterns patterns = ShapeTest.shape(shape, copies, false).table(Size.parse(size));
    assertThat(patterns.endEntry(Moves.of(24, 24, WHITE))).isEqualTo(entries);
  }

  static Stream<Arguments> imagesOfABoard() {
    Shape rectangle = Shape.of("xx/xx").stretched();
    return Stream.of(
        Arguments.of(RectangleRules.normal(), 1),
        Arguments.of(ShapeRules.make(rectangle), 1),
        Arguments.of(ShapeRules.make(rectangle).withGravity(), 144),
        Arguments.of(ShapeRules.make(Shape.line(3).wrapped()), 9),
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
    Position start = start(ShapeRules.make(Shape.line(3).wrapped()), size);
    assertThat(start.cursor().engine.symmetries()).hasSize(maps);
  }
}
