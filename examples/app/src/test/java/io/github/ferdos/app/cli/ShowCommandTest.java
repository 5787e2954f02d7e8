package io.github.ferdos.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShowCommandTest {
  private static final String MOVES = "a1,e5,a2,e4,b1,d3,b2";
  private static final String TWO_GAMES = "(;SZ[5]RE[B+R];W[aa])(;SZ[3]RU[ferdos:misere];W[bb])";

  @TempDir Path folder;

  @Test
  void aGameIsShownWithItsRectangleAndResult() {
    assertThat(Run.of("show --variant misere " + MOVES).out())
        .isEqualToNormalizingNewlines(
            """
            misere 5x5

            5  .  .  .  .  X
            4  .  .  .  .  X
            3  .  .  .  X  .
            2 [O][O] .  .  .
            1 [O][O] .  .  .
               a  b  c  d  e

            Black wins: White completed a1 a2 b1 b2.
            Game: misere 5x5 a1 e5 a2 e4 b1 d3 b2
            """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "normal 5x5 " + MOVES,
        "normal 25x20 a10 y20 a20",
        "misere 3x2 #x./o.. black c1",
      })
  void thePrintedBoardReadsBack(String line) throws IOException {
    String printed = show("--input", file("game.txt", line)).out().split("\\R\\R", -1)[1];

    assertThat(Board.parse(printed)).isEqualTo(Position.parse(line, Variants.load()).board());
  }

  @ParameterizedTest
  @CsvSource({"a1, null", "'" + MOVES + "', \"white\"", "'--size 2 a1 a2 b1 b2', \"draw\""})
  void theWinnerIsNullOnlyWhileTheGameGoesOn(String moves, String winner) {
    assertThat(Run.of("show --json " + moves).json().get(0).get("winner")).hasToString(winner);
  }

  @Test
  void aCollectionGivesOneLineOfJsonForEachGame() throws IOException {
    assertThat(show("--json", "--input", file("match.sgf", TWO_GAMES)).out().lines())
        .containsExactly(
            """
            {"variant":"normal","size":"5x5","moves":["a5"],"winner":"black",\
            "position":"normal 5x5 a5"}\
            """,
            """
            {"variant":"misere","size":"3x3","moves":["b2"],"winner":null,\
            "position":"misere 3x3 b2"}\
            """);
  }

  @ParameterizedTest
  @ValueSource(strings = {"game.sgf", "my game.SGF", "game.txt"})
  void aSavedGameOpensAsItWas(String name) {
    String game = "--variant handicap:stones=1 --size 7x4 --board x/.o --to-move black g1";
    String saved = folder.resolve(name).toString();

    assertThat(show((game.replace(' ', '\n') + "\n--output\n" + saved).split("\n", -1)).out())
        .isEmpty();
    assertThat(show("--input", saved)).isEqualTo(Run.of("show " + game));
  }

  @Test
  void theOptionsDecideWhatARecordLeavesOpen() throws IOException {
    Run run = show("--input", file("moves", "1. G7"), "--variant", "misere", "--size", "7");

    assertThat(run.out()).contains("Game: misere 7x7 g7");
  }

  @Test
  void aPictureNeedsOneGameOfACollection() throws IOException {
    String match = file("match.sgf", TWO_GAMES);
    Path picture = folder.resolve("game.svg");

    show("--input", match, "--output", picture.toString()).assertRefused("--game N");
    show("--input", match, "--game", "3").assertRefused("\"3\"", "ends at game 2");
    show("--input", match, "--game", "0").assertRefused("\"0\"");
    show("--input", match, "--game", "2", "--output", picture.toString());
    assertThat(picture).content().contains("misere 3x3");
  }

  @Test
  void aFaultNamesItsPlaceAndLeavesTheOutputAlone() throws IOException {
    String bad = file("bad.sgf", TWO_GAMES + "(;SZ[5];W[aa];B[aa])");
    String good = file("good.sgf", TWO_GAMES);

    show("--input", bad, "--output", good).assertRefused(bad, "game 3", "move 2", "taken");
    assertThat(show("--input", bad).out()).isEmpty();
    show("--input", good, "--game", "1", "--output", good).assertRefused("is the input");
    assertThat(Path.of(good)).hasContent(TWO_GAMES);
  }

  @Test
  void badOptionsAreRefused() {
    show("--output", folder.resolve("game.jpg").toString()).assertRefused("game.jpg", ".png");
    show("--input", folder.resolve("lost.sgf").toString()).assertRefused("lost.sgf", "no such");
    Run.of("show --input game.sgf c3").assertRefused("--input", "moves");
    Run.of("show --game 2").assertRefused("--game", "--input");
    assertThat(folder).isEmptyDirectory();
  }

  private String file(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content).toString();
  }

  private static Run show(String... options) {
    return Run.withInput("", Lists.asList("show", options).toArray(String[]::new));
  }
}
