package io.github.ferdos.core.picture;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.SimpleVariant;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.picture.Painter.Ink;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HexagonsTest {
  /** In this game a stone on b2 blocks c2. */
  private static Position start(String diagram, boolean hexagonal, Colour topAndBottom) {
    return Ruleset.of(
            new SimpleVariant("test", "") {
              @Override
              public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
                return Optional.empty();
              }

              @Override
              public Board start(Size size) {
                return Board.parse(diagram);
              }

              @Override
              public Board after(Board board, Move move, Colour mover) {
                return move.cell().equals(Cell.parse("b2"))
                    ? board.withBlocked(Cell.parse("c2"))
                    : board;
              }

              @Override
              public boolean isHexagonal() {
                return hexagonal;
              }

              @Override
              public Optional<Colour> ownerOfTopAndBottom() {
                return Optional.ofNullable(topAndBottom);
              }
            })
        .start(Size.of(3));
  }

  /** Returns the height at which each line of an ink starts. */
  private static List<Integer> lines(Position position, Ink ink) {
    return Pattern.compile("<line [^>]*y1=\"(\\d+)\"[^>]*#%06x".formatted(ink.rgb))
        .matcher(Picture.of(position).toSvg())
        .results()
        .map(line -> Integer.parseInt(line.group(1)))
        .toList();
  }

  @Test
  void aHexagonTouchesItsSixNeighboursAndNoOtherCell() {
    Layout layout = new Layout(start(".../.../...", true, null));
    Cell b2 = Cell.parse("b2");

    assertThat(Size.of(3).cells())
        .filteredOn(
            cell -> {
              double apart =
                  Math.hypot(layout.x(cell) - layout.x(b2), layout.y(cell) - layout.y(b2));
              return Math.abs(apart - layout.pitch()) < 1;
            })
        .map(Cell::toString)
        .containsExactly("a2", "a3", "b1", "b3", "c1", "c2");
  }

  @Test
  void cellsBlockedAtTheStartAreNoCellsAtAll() {
    Position rhombus = start(".../.../...", true, null);
    Position hexagon = start("..#/.../#..", true, null);

    assertThat(lines(rhombus, Ink.GRID)).hasSize(38);
    assertThat(lines(hexagon, Ink.GRID)).hasSize(30);
    assertThat(Picture.of(hexagon).width()).isEqualTo(Picture.of(rhombus).width() - 64);
  }

  @Test
  void aCellBlockedInPlayIsFilledAndThePictureKeepsItsSize() {
    Position start = start("..#/.../#..", true, null);

    assertThat(lines(start.play("b2"), Ink.GRID)).hasSize(36);
    assertThat(Picture.of(start.play("b2")).width()).isEqualTo(Picture.of(start).width());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void oneSideHasTheTopAndBottomAndTheOtherTheFlanks(boolean hexagonal) {
    Position position = start(".../.../...", hexagonal, Colour.BLACK);
    Layout layout = new Layout(position);

    assertThat(lines(position, Ink.BLACK))
        .hasSize(hexagonal ? 12 : 6)
        .allMatch(y -> y < layout.y(2) || y > layout.y(0));
    assertThat(lines(position, Ink.WHITE))
        .hasSize(hexagonal ? 12 : 6)
        .anyMatch(y -> y > layout.y(2) && y < layout.y(0));
    assertThat(lines(start(".../.../...", hexagonal, null), Ink.WHITE)).isEmpty();
  }
}
