package io.github.ferdos.core;

import static io.github.ferdos.core.Colour.BLACK;
import static io.github.ferdos.core.Colour.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class BoardTest {
  @Provide
  Arbitrary<Board> boards() {
    return Games.boards(Games.sizes(2));
  }

  @Provide
  Arbitrary<Board> smallBoards() {
    return boards().filter(board -> board.size().area() <= 100);
  }

  @Property(seed = "1")
  void rectanglesAreThoseThatFourLoopsFind(@ForAll("boards") Board board, @ForAll Colour colour) {
    List<Rectangle> expected = Games.rectanglesByFourLoops(board, colour);
    assertThat(board.rectangles(colour)).hasSameSizeAs(expected);
    assertThat(new HashSet<>(board.rectangles(colour)).equals(new HashSet<>(expected))).isTrue();
  }

  @Property(seed = "2")
  void aStoneIsACornerOfItsOwnRectangles(@ForAll("smallBoards") Board board) {
    List<Rectangle> all = Games.rectanglesByFourLoops(board, WHITE);
    all.addAll(Games.rectanglesByFourLoops(board, BLACK));
    for (Cell cell : board.size().cells()) {
      assertThat(board.rectanglesAt(cell))
          .containsExactlyInAnyOrderElementsOf(
              all.stream().filter(r -> r.corners().contains(cell)).toList());
      assertThat(board.rectangleAt(cell)).isEqualTo(board.rectanglesAt(cell).stream().findFirst());
    }
  }

  @Test
  void takingAStoneBackFreesItsCell() {
    Board board = Board.parse("xo/ox").without(Cells.of(Size.of(2), Cell.of(0, 0)));
    assertThat(board).isEqualTo(Board.parse("xo/.x"));
    assertThat(board.moves(WHITE)).containsExactly(Move.of(Cell.of(0, 0), WHITE));
  }

  @Property(seed = "3")
  void aThreatIsAnEmptyCellThatCompletesARectangle(
      @ForAll("boards") Board board, @ForAll Colour colour) {
    assertThat(board.threats(colour))
        .isEqualTo(
            board.emptyCells().stream()
                .filter(cell -> board.with(Move.of(cell, colour)).rectangleAt(cell).isPresent())
                .toList());
  }

  @Property(seed = "4")
  void listsAndCountsAgreeWithTheCells(@ForAll("boards") Board board, @ForAll Colour colour) {
    List<Cell> cells = board.size().cells();
    List<Cell> empty = cells.stream().filter(board::isEmpty).toList();
    assertThat(cells).isSorted().hasSize(board.size().area());
    assertThat(board.emptyCells()).isEqualTo(empty);
    assertThat(board.isFull()).isEqualTo(empty.isEmpty());
    assertThat(board.moves(colour)).isEqualTo(empty.stream().map(c -> Move.of(c, colour)).toList());
    assertThat(board.stones(colour))
        .isEqualTo(cells.stream().filter(c -> board.stoneAt(c).orElse(null) == colour).toList())
        .hasSize(board.stoneCount(colour));
    assertThat(board.stoneCount() + empty.size() + cells.stream().filter(board::isBlocked).count())
        .isEqualTo(cells.size());
  }

  @Property(seed = "5")
  void bothPrintedFormsReadBack(@ForAll("boards") Board board) {
    assertThat(Board.parse(board.toString())).isEqualTo(board).hasSameHashCodeAs(board);
    assertThat(Board.parse(board.toDiagram())).isEqualTo(board);
    assertThat(Board.parse(board.toString().replace('O', '0').replace("\n", "\r\n")))
        .isEqualTo(board);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x/x0/0",
        "X../XO./O../",
        "\uFEFFx . .\r\nx o\r\no\r\n",
        "x/\nxo/\no",
        "x..\n\nxo.\n\no..\n",
        "x..\r\r\nxo.\r\r\no..",
        "\tx\n\txo\n\to",
        "\tx\t\t.\n\tx\t\to\n\to\t\t.",
        "\n  x . .\n  x (0) .\n [0]\u00a0. .\n\n",
        "  a b c\n3 X . . 3\n2 X O . 2\n1 O . . 1\n  a b c"
      })
  void aDiagramSitsTopLeftHoweverItIsTyped(String diagram) {
    assertThat(Board.parse(diagram, Size.of(5, 4)).toDiagram())
        .isEqualTo("X..../XO.../O..../.....");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\t\tO\r\n\t\t\r\nX\t\tX\r\n",
        "\t.\tO\n\t\t\nX\t.\tX",
        ";;O\n;;\nX;;X",
        "\ta\tb\tc\n3\t\t\tO\n2\t\t\t\n1\tX\t\tX",
      })
  void aSpreadsheetsEmptyCellsCount(String cells) {
    assertThat(Board.parse(cells).toDiagram()).isEqualTo("..O/.../X.X");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "X O\n X \nO  ",
        "X O/ X /O  ",
        " X\nO",
        "\u00a0X\r\n\u00a0O",
        "X O\nO X",
        "X.O\n X\nO..",
        "X O\n.X",
        "X . O\n  X\nO",
        "3 X   O\n2   X\n1 O\n  a b c"
      })
  void spacesThatMayBeEmptyCellsAreRefused(String diagram) {
    assertThatExceptionOfType(NotationException.class)
        .isThrownBy(() -> Board.parse(diagram))
        .withMessageContaining("write a dot");
  }

  @Test
  void anEmptyRowOfADiagramCounts() {
    assertThat(Board.parse("x\n\no\nx").toDiagram()).isEqualTo("X./../O./X.");
    assertThat(Board.parse("/x//o").toDiagram()).isEqualTo("../X./../O.");
  }

  @Test
  void aBadDiagramNamesItsFault() {
    Map.of(
            "x/xq",
            "line 2 of the diagram has \"q\"",
            " ",
            "no cells",
            "x\n\nxo\n\no",
            "blank lines",
            ".".repeat(26),
            "a 26x1 diagram does not fit on a 25x2 board",
            "./".repeat(26),
            "a 1x26 diagram",
            " ".repeat(20_001),
            "at most 20000")
        .forEach(
            (diagram, message) ->
                assertThatExceptionOfType(NotationException.class)
                    .isThrownBy(() -> Board.parse(diagram))
                    .withMessageContaining(message));
  }

  @Test
  void nothingStandsOffTheBoard() {
    Board board = Board.parse("ox/xo");
    for (int[] at : new int[][] {{-1, 0}, {0, -1}, {2, 0}, {0, 2}, {0, 32}, {0, 33}}) {
      assertThat(board.hasStone(at[0], at[1], WHITE)).isFalse();
      assertThat(board.hasStone(at[0], at[1], BLACK)).isFalse();
    }
    assertThat(board.isEmpty(Cell.parse("c1"))).isFalse();
    Board open = Board.parse("#./o.");
    assertThat(IntStream.range(-1, 3).filter(column -> open.isEmptyAt(column, 0)))
        .containsExactly(1);
    assertThat(IntStream.range(-1, 40).filter(row -> open.isEmptyAt(1, row))).containsExactly(0, 1);
    assertThatIllegalArgumentException().isThrownBy(() -> board.with(Move.parse("c1=w")));
    assertThatIllegalArgumentException().isThrownBy(() -> board.withBlocked(Cell.parse("a1")));
  }

  /** OEIS A252778 and A252780. */
  @ParameterizedTest
  @CsvSource({"3, 156", "4, 840"})
  void publishedCountsOfRectangleFreeColouringsHold(int side, int expected) {
    assertThat(colourings(Board.empty(Size.of(side)))).isEqualTo(expected);
  }

  private static int colourings(Board board) {
    if (board.isFull()) {
      return 1;
    }
    Cell cell = board.emptyCells().get(0);
    return Stream.of(WHITE, BLACK)
        .map(colour -> board.with(Move.of(cell, colour)))
        .mapToInt(next -> next.rectangleAt(cell).isPresent() ? 0 : colourings(next))
        .sum();
  }
}
