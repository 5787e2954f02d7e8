package io.github.ferdos.core;

import static io.github.ferdos.core.Colour.BLACK;
import static io.github.ferdos.core.Colour.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Collections2;
import io.github.ferdos.core.internal.Canonizer;
import io.github.ferdos.core.internal.GridMaps;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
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
import org.junit.jupiter.params.provider.MethodSource;

@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class CanonicalTest {
  @Provide
  Arbitrary<Board> boards() {
    return Games.boards(Games.sizes(2));
  }

  @Provide
  Arbitrary<Board> tinyBoards() {
    Arbitrary<Integer> side = Arbitraries.integers().between(2, 4);
    return Games.boards(Combinators.combine(side, side).as(Size::of));
  }

  @Property(seed = "1")
  void equivalentBoardsShareOneForm(@ForAll("boards") Board board, @ForAll long seed) {
    assertInvariant(board, new Random(seed));
  }

  @Property(seed = "2")
  void theFormIsAnImageOfTheBoard(@ForAll("tinyBoards") Board board) {
    List<Integer> lines = List.of(0, 1, 2, 3);
    Set<Board> images = new HashSet<>();
    for (var columns : Collections2.permutations(lines.subList(0, board.size().columns()))) {
      for (var rows : Collections2.permutations(lines.subList(0, board.size().rows()))) {
        Board image = Games.map(board, c -> Cell.of(columns.get(c.column()), rows.get(c.row())));
        images.add(image);
        images.add(columns.size() == rows.size() ? Games.map(image, Games::transpose) : image);
      }
    }
    assertThat(images).contains(board.canonical());
  }

  /** OEIS A052269, which does not transpose; an extra column of its own prevents that here. */
  @ParameterizedTest
  @CsvSource({"2, 27", "3, 738"})
  void publishedCountsOfMatrixClassesHold(int side, int expected) {
    Board frame = Board.parse("#/".repeat(side), Size.of(side + 1, side));
    List<Board> boards = List.of(frame);
    for (Cell cell : frame.emptyCells()) {
      boards =
          boards.stream()
              .flatMap(
                  b -> Stream.of(b, b.with(Move.of(cell, WHITE)), b.with(Move.of(cell, BLACK))))
              .toList();
    }
    assertThat(boards.stream().map(Board::canonical).distinct()).hasSize(expected);
  }

  static Stream<Board> symmetricBoards() {
    Set<Integer> plane = Set.of(3, 6, 7, 12, 14);
    Set<Integer> squares = Set.of(1, 2, 3, 4, 6, 8, 9, 12, 13, 16, 18);
    return Stream.of(
        draw(25, (c, r) -> c.equals(r) ? WHITE : null),
        draw(25, (c, r) -> (c + r) % 2 == 0 ? WHITE : BLACK),
        draw(25, (c, r) -> BLACK),
        draw(25, (c, r) -> c.equals(r) ? WHITE : BLACK),
        draw(25, (c, r) -> c / 5 == r / 5 ^ c % 5 == r % 5 ? WHITE : null),
        draw(21, (c, r) -> plane.contains((c + r) % 21) ? WHITE : null),
        draw(23, (c, r) -> squares.contains((c + r) % 23) ? WHITE : BLACK),
        draw(16, (c, r) -> Integer.bitCount(c & r) % 2 == 0 ? WHITE : BLACK),
        rings(2, 2, 2, 3, 3, 4, 4, 5),
        rings(3, 3, 3, 3, 6, 7));
  }

  @ParameterizedTest
  @MethodSource("symmetricBoards")
  void verySymmetricBoardsHaveOneFormToo(Board board) {
    for (int seed = 0; seed < 3; seed++) {
      assertInvariant(board, new Random(seed));
    }
  }

  @Test
  void boardsThatLineCountsCannotTellApartDiffer() {
    assertThat(Stream.of(rings(12), rings(6, 6), rings(5, 7), rings(4, 4, 4)).map(Board::canonical))
        .doesNotHaveDuplicates();
  }

  @Test
  void stonesGatherAtTheTopLeft() {
    assertThat(Board.parse(".../..o/...").canonical()).isEqualTo(Board.parse("o../.../..."));
  }

  /** By Burnside's lemma. */
  @ParameterizedTest
  @CsvSource({"square,2,2,6", "square,3,3,102", "square,3,2,24", "mirror,3,2,40", "mirror,2,3,36"})
  void reflectionsGiveTheCountedClasses(String group, int columns, int rows, int expected) {
    GridMaps grid = new GridMaps(columns, rows);
    Canonizer canonizer =
        Canonizer.of(
            group.equals("mirror") ? grid.reflections().subList(0, 2) : grid.reflections());
    Set<String> classes = new HashSet<>();
    byte[] cells = new byte[columns * rows];
    for (int bits = 0; bits < 1 << cells.length; bits++) {
      for (int i = 0; i < cells.length; i++) {
        cells[i] = (byte) (bits >> i & 1);
      }
      classes.add(Arrays.toString(canonizer.canonical(cells)));
    }
    assertThat(classes).hasSize(expected);
  }

  private static void assertInvariant(Board board, Random random) {
    Board form = board.canonical();
    Board image = Games.map(board, Games.shuffle(board.size(), random));
    assertThat(image.canonical()).isEqualTo(form);
    assertThat(form.canonical()).isEqualTo(form);
    assertThat(form.stoneCount(WHITE)).isEqualTo(board.stoneCount(WHITE));
    assertThat(form.emptyCells()).hasSameSizeAs(board.emptyCells());
    if (board.size().columns() == board.size().rows()) {
      assertThat(Games.map(image, Games::transpose).canonical()).isEqualTo(form);
    }
  }

  /** Two stones in every line, joined into rings of these lengths. */
  private static Board rings(int... lengths) {
    Board board = Board.empty(Size.of(Arrays.stream(lengths).sum()));
    int first = 0;
    for (int length : lengths) {
      for (int i = 0; i < length; i++) {
        board = board.with(Move.of(Cell.of(first + i, first + i), WHITE));
        board = board.with(Move.of(Cell.of(first + i, first + (i + 1) % length), WHITE));
      }
      first += length;
    }
    return board;
  }

  private static Board draw(int side, BiFunction<Integer, Integer, Colour> stone) {
    Board board = Board.empty(Size.of(side));
    for (Cell cell : board.size().cells()) {
      Colour colour = stone.apply(cell.column(), cell.row());
      board = colour == null ? board : board.with(Move.of(cell, colour));
    }
    return board;
  }
}
