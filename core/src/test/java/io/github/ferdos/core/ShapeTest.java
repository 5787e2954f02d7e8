package io.github.ferdos.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapeTest {
  @ParameterizedTest
  @CsvSource({
    "line3, turned, false, 3, 8",
    "line4, turned, false, 7x6, 69",
    "line5, turned, false, 15, 572",
    "line1, turned, false, 2x3, 6",
    "line3, turned, true, 3, 12",
    "xx./.xx, turned, false, 3, 8",
    "xx/xx+xx/xx, turned, false, 3, 4",
    "xx/xx, scaled, false, 5, 30",
    "xx/xx, tilted, false, 6, 105",
    "xx/xx, stretched, true, 5x4, 60",
    "xx/xx, stretched, false, 25, 90000",
    "line6, turned, false, 5, 0"
  })
  void aShapeHasTheKnownNumberOfPatterns(
      String text, String copies, boolean wrap, String size, int count) {
    assertThat(shape(text, copies, wrap).patterns(Size.parse(size))).hasSize(count);
  }

  static Shape shape(String text, String copies, boolean wrap) {
    Shape drawn = wrap ? Shape.of(text).wrapped() : Shape.of(text);
    return switch (copies) {
      case "scaled" -> drawn.scaled();
      case "tilted" -> drawn.tilted();
      case "stretched" -> drawn.stretched();
      default -> drawn;
    };
  }

  @Provide
  static Arbitrary<String> drawings() {
    return Arbitraries.strings()
        .withChars("x.")
        .ofMinLength(1)
        .ofMaxLength(3)
        .list()
        .ofMinSize(1)
        .ofMaxSize(3)
        .map(rows -> String.join("/", rows))
        .filter(drawing -> drawing.contains("x"));
  }

  @Provide
  static Arbitrary<String> copies() {
    return Arbitraries.of("turned", "scaled", "tilted", "stretched");
  }

  @Property(seed = "1")
  void thePatternsAreThoseThatPlainLoopsFind(
      @ForAll("drawings") String drawing,
      @ForAll("copies") String copies,
      @ForAll boolean wrap,
      @ForAll @IntRange(min = 2, max = 5) int columns,
      @ForAll @IntRange(min = 2, max = 5) int rows) {
    Size size = Size.of(columns, rows);
    List<int[]> points = new ArrayList<>();
    String[] lines = drawing.split("/", -1);
    for (int y = 0; y < lines.length; y++) {
      for (int x = 0; x < lines[y].length(); x++) {
        if (lines[y].charAt(x) == 'x') {
          points.add(new int[] {x, y});
        }
      }
    }
    Set<List<Cell>> expected = new HashSet<>();
    for (int turn = 0; turn < 8; turn++) {
      int number = turn;
      IntBinaryOperator first = (x, y) -> (number < 4 ? x : y) * (number % 2 == 0 ? 1 : -1);
      IntBinaryOperator second = (x, y) -> (number < 4 ? y : x) * (number % 4 < 2 ? 1 : -1);
      for (List<int[]> copy : copiesOf(map(points, first, second), copies)) {
        place(copy, size, wrap, expected);
      }
    }
    List<List<Cell>> patterns = shape(drawing, copies, wrap).patterns(size);
    assertThat(new HashSet<>(patterns)).isEqualTo(expected).hasSameSizeAs(patterns);
  }

  private static List<List<int[]>> copiesOf(List<int[]> points, String kind) {
    List<List<int[]>> copies = new ArrayList<>();
    if (kind.equals("stretched")) {
      for (List<Integer> xs : spreads(extent(points, 0))) {
        for (List<Integer> ys : spreads(extent(points, 1))) {
          copies.add(map(points, (x, y) -> xs.get(x), (x, y) -> ys.get(y)));
        }
      }
      return copies;
    }
    for (int step = 0; step < 25; step++) {
      int a = 1 + step % 5;
      int b = step / 5;
      if (kind.equals("tilted") || (b == 0 && (a == 1 || kind.equals("scaled")))) {
        copies.add(map(points, (x, y) -> a * x - b * y, (x, y) -> b * x + a * y));
      }
    }
    return copies;
  }

  private static List<List<Integer>> spreads(int lines) {
    return Sets.combinations(Set.of(0, 1, 2, 3, 4), lines).stream()
        .map(places -> places.stream().sorted().toList())
        .toList();
  }

  private static void place(List<int[]> copy, Size size, boolean wrap, Set<List<Cell>> found) {
    for (Cell corner : size.cells()) {
      int left = wrap ? 0 : corner.column();
      int bottom = wrap ? 0 : corner.row();
      if (left + extent(copy, 0) <= size.columns() && bottom + extent(copy, 1) <= size.rows()) {
        found.add(
            copy.stream()
                .map(
                    p ->
                        Cell.of(
                            (p[0] + corner.column()) % size.columns(),
                            (p[1] + corner.row()) % size.rows()))
                .sorted()
                .toList());
      }
    }
  }

  private static int extent(List<int[]> points, int axis) {
    return points.stream().mapToInt(point -> point[axis]).max().orElseThrow() + 1;
  }

  /** Moves the points, and pushes them against both axes. */
  private static List<int[]> map(List<int[]> points, IntBinaryOperator x, IntBinaryOperator y) {
    int left = points.stream().mapToInt(p -> x.applyAsInt(p[0], p[1])).min().orElseThrow();
    int low = points.stream().mapToInt(p -> y.applyAsInt(p[0], p[1])).min().orElseThrow();
    return points.stream()
        .map(p -> new int[] {x.applyAsInt(p[0], p[1]) - left, y.applyAsInt(p[0], p[1]) - low})
        .toList();
  }

  @Test
  void aShapeReadsHoweverItIsTyped() {
    assertThat(Shape.of(" XX. \r\n .XX\n + Line 4"))
        .isEqualTo(Shape.of("xx./.xx").or(Shape.line(4)));
    assertThat(Shape.of("xx./.xx+line4")).hasToString("xx./.xx+line4");
    assertThat(Shape.of("xx/xx").wrapped().tilted()).hasToString("xx/xx tilted wrapped");
  }

  @Test
  void anEmptyRowOfADrawingIsAGap() {
    Size size = Size.of(2, 3);
    assertThat(Shape.of("x//x").patterns(size)).hasToString("[[a1, a3], [b1, b3]]");
    assertThat(Shape.of("\nx\r\n\r\nx\n")).hasToString("x//x");
    assertThat(Shape.of("x/\nx/\n")).hasToString("x/x");
  }

  @ParameterizedTest
  @CsvSource({
    "'', is empty",
    "../.., is empty",
    "line4+, is empty",
    "line0, a line has 1 to 25 cells",
    "line26, a line has 1 to 25 cells",
    "line, is not a shape",
    "xo/ox, is not a shape",
    "x........................x, fits no board"
  })
  void textThatIsNoShapeIsRefusedWithTheCause(String text, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Shape.of(text))
        .withMessageContaining(cause);
  }

  @Test
  void tooManyPatternsAreRefusedBeforeTheyAreListed() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Shape.line(12).stretched().patterns(Size.of(25)))
        .withMessageContaining("more than 500,000 patterns on a 25x25 board");
    List<Cell> all = Size.of(25).cells();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Shape.from(size -> Iterables.cycle(List.of(all))).patterns(Size.of(25)))
        .withMessageContaining("more than 16,000,000 cells");
  }

  @Test
  void listedPatternsMustHaveCellsOnTheBoard() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Shape.from(size -> List.of(List.<Cell>of())).patterns(Size.of(3)))
        .withMessageContaining("no cells");
    Shape far = Shape.from(size -> List.of(List.of(Cell.parse("d1"))));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> far.patterns(Size.of(3)))
        .withMessageContaining("d1, off the 3x3 board");
    assertThatIllegalStateException().isThrownBy(far::scaled);
    assertThatIllegalStateException()
        .isThrownBy(Shape.of("xx/xx").stretched()::scaled)
        .withMessageContaining("xx/xx stretched cannot take other copies");
  }

  @Test
  void equalShapesShareTheirTables() {
    assertThat(Shape.of("line7").table(Size.of(19))).isSameAs(Shape.line(7).table(Size.of(19)));
  }

  @Property(seed = "2", tries = 100)
  void aPatternIsFoundAtAStoneExactlyWhenOneIsFull(
      @ForAll("drawings") String drawing, @ForAll("boards") Board board) {
    Shape shape = Shape.of(drawing).scaled();
    List<List<Cell>> full =
        shape.patterns(board.size()).stream()
            .filter(cells -> board.stoneAt(cells.get(0)).isPresent())
            .filter(cells -> cells.stream().map(board::stoneAt).distinct().count() == 1)
            .toList();
    for (Cell cell : board.size().cells()) {
      List<List<Cell>> through = full.stream().filter(cells -> cells.contains(cell)).toList();
      assertThat(shape.patternAt(board, cell).map(through::contains).orElse(through.isEmpty()))
          .isTrue();
    }
  }

  @Provide
  Arbitrary<Board> boards() {
    return Games.boards(Arbitraries.of(Size.of(3), Size.of(5, 4), Size.of(9, 8)));
  }
}
