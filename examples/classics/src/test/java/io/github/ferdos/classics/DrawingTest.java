package io.github.ferdos.classics;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.picture.Picture;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which row is on top, in diagrams and in pictures. */
class DrawingTest {
  private static final Variants VARIANTS = Variants.load();

  /** Each diagram has a semicolon for a line break, and one black stone. */
  @ParameterizedTest
  @CsvSource({
    "hex,     'X..;...;...',                      a1",
    "hex,     'X . .; . . .;  . . .',             a1",
    "hex,     '  X . .; . . .;. . .',             a3",
    "hex,     'X../.../...',                      a4",
    "hex,     'X../;.../;...',                    a4",
    "hex,     '3 X . .;2 . . .;1 . . .;  a b c',  a3",
    "hex,     'a b c;1 X . .; 2 . . .;  3 . . .', a1",
    "othello, '.X;..',                            b1",
    "othello, 'a b c d;. X . .;. . . .',          b1",
    "othello, '1 . . . . 1;2 . X . . 2',          b2",
    "nogo,    '.X;..',                            b4",
    "nogo,    '1 . X . .;2 . . . .',              b1",
  })
  void aDiagramFollowsItsNumbersOrElseItsGame(String id, String diagram, String stone) {
    Position start = VARIANTS.get(id).start(diagram.replace(';', '\n'), Size.of(4));
    assertThat(start.board().stones(Colour.BLACK)).containsExactly(Cell.parse(stone));
  }

  @ParameterizedTest
  @ValueSource(strings = {"hex a1 b1 k10", "othello d3 c3"})
  void whatABoardPrintsReadsBack(String text) {
    Position game = Position.parse(text, VARIANTS);
    assertThat(game.ruleset().start(game.board().toString()).board()).isEqualTo(game.board());
    assertThat(game.ruleset().start(game.board().toDiagram()).board()).isEqualTo(game.board());
  }

  @ParameterizedTest
  @CsvSource({"hex, true", "othello, true", "yavalath, false", "gomoku, false"})
  void aPictureHasRowOneWhereItsPlayersDo(String id, boolean onTop) {
    Picture picture = Picture.of(VARIANTS.get(id).start());
    String svg = picture.toSvg();
    assertThat(y(svg, "1") < y(svg, "2")).isEqualTo(onTop);
    assertThat(List.of("1", "8", "a")).allMatch(label -> y(svg, label) < picture.height() - 32);
  }

  private static int y(String svg, String label) {
    Matcher text = Pattern.compile("<text [^>]* y=\"(\\d+)\"[^>]*>" + label + "<").matcher(svg);
    assertThat(text.find()).isTrue();
    return Integer.parseInt(text.group(1));
  }
}
