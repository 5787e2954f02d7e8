package io.github.ferdos.core;

import static com.google.common.collect.ImmutableSet.toImmutableSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.collect.testing.SampleElements;
import com.google.common.collect.testing.SetTestSuiteBuilder;
import com.google.common.collect.testing.TestSetGenerator;
import com.google.common.collect.testing.features.CollectionFeature;
import com.google.common.collect.testing.features.CollectionSize;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import junit.framework.TestResult;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares {@link Cells} with plain sets and loops over coordinates. */
class CellsTest {
  private static final List<List<Integer>> FOUR =
      List.of(List.of(1, 0), List.of(-1, 0), List.of(0, 1), List.of(0, -1));
  private static final List<List<Integer>> SIX = with(FOUR, List.of(1, -1), List.of(-1, 1));
  private static final List<List<Integer>> EIGHT = with(SIX, List.of(1, 1), List.of(-1, -1));

  private static List<List<Integer>> with(
      List<List<Integer>> steps, List<Integer> a, List<Integer> b) {
    return Stream.concat(steps.stream(), Stream.of(a, b)).toList();
  }

  /** That includes the sizes on both sides of 64 and 128 cells. */
  @Test
  void everyOperationAgreesWithAPlainSetAtEverySize() {
    Random random = new Random(1);
    for (int columns = 2; columns <= 25; columns++) {
      for (int rows = 2; rows <= 25; rows++) {
        for (int tries = columns * rows <= 140 ? 8 : 1; tries > 0; tries--) {
          compare(Size.of(columns, rows), random);
        }
      }
    }
  }

  @Property(seed = "1")
  void everyOperationAgreesWithAPlainSetAtTheEndsOfWords(
      @ForAll("edges") Size size, @ForAll long seed) {
    compare(size, new Random(seed));
  }

  @Provide
  Arbitrary<Size> edges() {
    return Arbitraries.of(
            "9x7", "8x8", "13x5", "2x25", "25x2", "16x4", "3x21", "6x21", "8x16", "16x8", "5x25",
            "13x10", "25x25")
        .map(Size::parse);
  }

  private static void compare(Size size, Random random) {
    Set<Cell> a = sample(size, random);
    Set<Cell> b = sample(size, random);
    Set<Cell> c = sample(size, random);
    Cells x = Cells.of(size, a.toArray(Cell[]::new));
    Cells y = Cells.where(size, b::contains);
    Cells z = Cells.where(size, c::contains);
    same(x, a);
    same(x.and(y), Sets.intersection(a, b));
    same(x.or(y), Sets.union(a, b));
    same(x.minus(y), Sets.difference(a, b));
    assertThat(x.intersects(y)).isEqualTo(!Collections.disjoint(a, b));
    assertThat(x.equals(y)).isEqualTo(a.equals(b));
    assertThat(Set.copyOf(Lists.newArrayList(size.cells().stream().filter(x::contains).iterator())))
        .isEqualTo(a);

    List<Move> moves = a.stream().sorted().map(cell -> Move.of(cell, Colour.BLACK)).toList();
    List<Move> view = x.moves(Colour.BLACK);
    assertThat(new ArrayList<>(view)).isEqualTo(moves);
    assertThat(IntStream.range(0, view.size()).mapToObj(view::get).toList()).isEqualTo(moves);

    int row = random.nextInt(size.rows());
    int column = random.nextInt(size.columns());
    same(Cells.row(size, row), Sets.filter(Set.copyOf(size.cells()), cell -> cell.row() == row));
    same(
        Cells.column(size, column),
        Sets.filter(Set.copyOf(size.cells()), cell -> cell.column() == column));

    int reach = random.nextBoolean() ? 1 : random.nextBoolean() ? 3 : 24;
    int right = random.nextInt(-reach, reach + 1);
    int up =
        right == 0 ? (random.nextBoolean() ? reach : -reach) : random.nextInt(-reach, reach + 1);
    Map.of(
            Directions.ORTHOGONAL,
            FOUR,
            Directions.HEXAGONAL,
            SIX,
            Directions.ALL,
            EIGHT,
            Directions.of(right, up),
            List.of(List.of(right, up)))
        .forEach(
            (to, steps) -> {
              Plain plain = new Plain(size, steps);
              same(x.neighbours(to), plain.neighbours(a));
              same(x.connected(y, to), plain.connected(a, b));
              same(x.beyond(y, to), plain.rays(a, b, null));
              same(x.enclosed(y, z, to), plain.rays(a, b, c));
              // A result must serve as an operand too.
              same(
                  x.connected(y, to).minus(z).connected(y, to),
                  plain.connected(Sets.difference(plain.connected(a, b), c), b));
            });
  }

  /** Sparse sets give starts, and dense ones long runs. */
  private static Set<Cell> sample(Size size, Random random) {
    double density = List.of(1.5 / size.area(), 0.1, 0.5, 0.6, 0.95).get(random.nextInt(5));
    return size.cells().stream()
        .filter(any -> random.nextDouble() < density)
        .collect(toImmutableSet());
  }

  private static void same(Cells actual, Set<Cell> expected) {
    assertThat(new ArrayList<>(actual)).isEqualTo(expected.stream().sorted().toList());
    assertThat(actual.isEmpty()).isEqualTo(expected.isEmpty());
    assertThat(actual.equals(Cells.where(actual.size, expected::contains))).isTrue();
  }

  private record Plain(Size size, List<List<Integer>> steps) {
    Cell next(Cell cell, List<Integer> step) {
      int column = cell.column() + step.get(0);
      int row = cell.row() + step.get(1);
      return column >= 0 && row >= 0 && column < size.columns() && row < size.rows()
          ? Cell.of(column, row)
          : null;
    }

    Set<Cell> neighbours(Set<Cell> from) {
      Set<Cell> found = new HashSet<>();
      from.forEach(cell -> steps.forEach(step -> found.add(next(cell, step))));
      found.remove(null);
      return found;
    }

    Set<Cell> connected(Set<Cell> from, Set<Cell> within) {
      Set<Cell> found = new HashSet<>();
      for (Set<Cell> front = Sets.intersection(from, within); found.addAll(front); ) {
        front = Set.copyOf(Sets.difference(Sets.intersection(neighbours(front), within), found));
      }
      return found;
    }

    Set<Cell> rays(Set<Cell> from, Set<Cell> runs, Set<Cell> ends) {
      Set<Cell> found = new HashSet<>();
      for (Cell start : from) {
        for (List<Integer> step : steps) {
          List<Cell> run = new ArrayList<>();
          Cell at = next(start, step);
          for (; at != null && runs.contains(at); at = next(at, step)) {
            run.add(at);
          }
          if (at != null && !run.isEmpty()) {
            found.addAll(ends == null ? List.of(at) : ends.contains(at) ? run : List.of());
          }
        }
      }
      return found;
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {11, 25})
  void itKeepsTheContractOfASet(int side) {
    TestSetGenerator<Cell> sets =
        new TestSetGenerator<>() {
          @Override
          public Set<Cell> create(Object... cells) {
            return Cells.of(Size.of(side), Arrays.copyOf(cells, cells.length, Cell[].class));
          }

          @Override
          public SampleElements<Cell> samples() {
            return new SampleElements<>(
                Cell.of(10, 10), Cell.of(0, 0), Cell.of(5, 9), Cell.of(5, 8), Cell.of(1, 0));
          }

          @Override
          public Cell[] createArray(int length) {
            return new Cell[length];
          }

          @Override
          public Iterable<Cell> order(List<Cell> cells) {
            return cells.stream().sorted().toList();
          }
        };
    TestResult result = new TestResult();
    SetTestSuiteBuilder.using(sets)
        .named("cells")
        .withFeatures(
            CollectionSize.ANY,
            CollectionFeature.KNOWN_ORDER,
            CollectionFeature.ALLOWS_NULL_QUERIES)
        .createTestSuite()
        .run(result);
    assertThat(result.runCount()).isGreaterThan(100);
    assertThat(Collections.list(result.failures())).isEmpty();
    assertThat(Collections.list(result.errors())).isEmpty();
  }

  @Test
  void mixingSizesThrowsExceptInTheMethodsOfASet() {
    Cells small = Cells.of(Size.of(3), Cell.of(1, 1));
    Cells large = Cells.of(Size.of(19), Cell.of(1, 1));
    for (BiConsumer<Cells, Cells> mix :
        List.<BiConsumer<Cells, Cells>>of(
            Cells::and,
            Cells::or,
            Cells::minus,
            Cells::intersects,
            (a, b) -> a.connected(b, Directions.ALL),
            (a, b) -> a.beyond(b, Directions.ALL),
            (a, b) -> a.enclosed(a, b, Directions.ALL),
            (a, b) -> a.enclosed(b, a, Directions.ALL),
            (a, b) -> Board.empty(a.size).with(Move.parse("b2=w")).withFlipped(b))) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> mix.accept(small, large))
          .withMessageContainingAll("3x3", "19x19");
      assertThatIllegalArgumentException().isThrownBy(() -> mix.accept(large, small));
    }
    assertThat(small.equals(large) && small.containsAll(large)).isTrue();
    assertThat(small).hasSameHashCodeAs(large);
  }

  @Test
  void whatIsOffTheBoardIsRefusedByName() {
    Size size = Size.of(3, 4);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Cells.of(size, Cell.of(3, 0)))
        .withMessage("d1 is off the 3x4 board");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Cells.row(size, 4))
        .withMessage("a 3x4 board has no row 4");
    assertThatIllegalArgumentException().isThrownBy(() -> Cells.column(size, -1));
    assertThatIllegalArgumentException().isThrownBy(() -> Cells.column(size, 3));
    assertThatIllegalArgumentException().isThrownBy(() -> Directions.of(0, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> Directions.of(25, 0));
  }

  @Property(seed = "1")
  void aCursorAndItsBoardShowTheSameCells(@ForAll("games") Position end, @ForAll boolean inCode) {
    Position start = inCode ? Games.wrapped(end.ruleset()).start(end.board().size()) : end.start();
    Cursor cursor = start.cursor();
    end.moves().forEach(move -> cursor.play(Cursor.encode(move)));
    Board board = end.board();
    for (Colour colour : Colour.values()) {
      same(
          cursor.cells(colour),
          Sets.filter(
              Set.copyOf(board.size().cells()),
              cell -> board.stoneAt(cell).orElse(null) == colour));
    }
    same(cursor.vacant(), Sets.filter(Set.copyOf(board.size().cells()), board::isEmpty));
  }

  @Provide
  Arbitrary<Position> games() {
    return Games.positions();
  }
}
