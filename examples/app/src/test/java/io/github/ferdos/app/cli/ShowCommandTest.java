package io.github.ferdos.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.app.gtp.Processes;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.RecordReader;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Tag;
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
  @ValueSource(
      strings = {
        "(;SZ[5]RU[ferdos:misere];W[aa];B[ee];W[ab];B[ed];W[ba];B[dc];W[bb])",
        "(;SZ[12:10]GN[Cup: a1, final]PW[Zoë, Jr.]PB[mcts:threads=2]RE[B+R]AB[aa]XB[bb];W[cc])",
        "(;SZ[3]RE[0]GC[one\n\n  Game: normal 5x5 a1\n(;B[aa\\])])",
        "(;SZ[3]RE[W+T])(;SZ[3]GN[c3]RE[W+F]C[Forfeit: hung (twice).])(;SZ[2]RE[B+F])",
      })
  void allThatIsPrintedReadsBack(String sgf) throws IOException {
    RecordReader reader = RecordReader.of(Variants.load());
    String printed = show("--input", file("game.sgf", sgf)).out();

    assertThat(reader.readAll(printed)).containsExactlyElementsOf(reader.readAll(sgf).toList());
  }

  @Test
  void aPrintedGameKeepsItsRulesAsABoardToo() {
    Run printed = Run.of("show misere 4x3 c3 b2");

    assertThat(printed.out()).contains("Game: misere 4x3 c3 b2");
    assertThat(show("--board", printed.out())).isEqualTo(printed);
    assertThat(show("--board", printed.out(), "--to-move", "black").out())
        .contains("Game: misere 4x3 ..O./.X../.... black");
  }

  @Test
  void aRecordIsSavedWithItsNotesAndVariations() throws IOException {
    Path saved = folder.resolve("copy.sgf");
    String sgf = "(;SZ[5]EV[Cup];W[aa]C[Why?](;B[bb])(;B[aa]))";
    show("--input", file("game.sgf", sgf), "--output", saved);

    assertThat(saved).content().contains("EV[Cup]", ";W[aa]C[Why?]", "(;B[aa])");
  }

  @Test
  void anotherGamesRecordNeedsAVariant() throws IOException {
    String chess = file("chess.sgf", "(;GM[3]SZ[9];B[ee])");

    show("--input", chess).assertRefused("GM[3]");
    assertThat(show("--input", chess, "--variant", "normal").out()).contains("black e5");
  }

  @Test
  void rulesThatAnotherProgramNamedAreMentioned() throws IOException {
    assertThat(show("--input", file("renju.sgf", "(;GM[4]RU[Renju];B[hh])")).err())
        .contains("\"Renju\"", "read as shapes");
  }

  @Test
  void aBadGameDoesNotHideTheNext() throws IOException {
    String games = file("games.sgf", "(;SZ[5];W[aa];B[aa])(;SZ[5];W[cc])");

    show("--input", games).assertRefused("game 1", "--game N");
    assertThat(show("--input", games, "--game", "2").out()).contains("Game: normal 5x5 c3");
  }

  @Test
  void underGravityAColumnIsAMove() {
    assertThat(show("--variant", "shapes:gravity=yes", "d", "d", "e").out())
        .contains("15x15 d1 d2 e1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"game.png", "game.gif", "game.svg"})
  void aPictureIsNotARecord(String name) {
    String picture = folder.resolve(name).toString();
    show("c3", "--output", picture);

    show("--input", picture).assertRefused("not a game record");
  }

  @Test
  void aFilePastTheLimitIsRefusedByItsSizeInAnyHeap() throws Exception {
    Path large = folder.resolve("large.sgf");
    try (RandomAccessFile file = new RandomAccessFile(large.toFile(), "rw")) {
      file.setLength((64 << 20) + 1);
    }
    Process java = Processes.ferdos("show --input", large.toString()).start();
    assertThat(java.errorReader().lines()).anyMatch(line -> line.endsWith("larger than 64 MiB"));
    assertThat(java.waitFor()).isEqualTo(2);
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

    assertThat(Run.of("show " + game, "--output", saved).out()).isEmpty();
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

    show("--input", match, "--output", picture).assertRefused("--game N");
    show("--input", match, "--game", "3").assertRefused("\"3\"", "ends at game 2");
    show("--input", match, "--game", "0").assertRefused("\"0\"");
    show("--input", match, "--game", "2", "--output", picture);
    assertThat(picture).content().contains("misere 3x3");
  }

  @Test
  void aFaultNamesItsPlaceAndLeavesTheOutputAlone() throws IOException {
    String bad = file("bad.sgf", TWO_GAMES + "(;SZ[5];W[aa];B[aa])");
    String good = file("good.sgf", TWO_GAMES);

    show("--input", bad, "--output", good).assertRefused(bad, "game 3", "move 2", "taken");
    assertThat(show("--input", bad).out()).isEmpty();
    show("--input", good, "--game", "1", "--output", good).assertRefused("--force");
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

  private static Run show(Object... options) {
    return Run.of("show", options);
  }

  @Tag("slow")
  @Test
  void aCollectionPastTheLimitOpensAndIsCopiedInASmallHeap() throws Exception {
    Path large = folder.resolve("large.sgf");
    Path copy = folder.resolve("copy.sgf");
    Files.write(large, Collections.nCopies(700, "(;SZ[5]GC[" + "x".repeat(100_000) + "];W[aa])"));

    Process java = Processes.ferdos("show --input", large + "", "--output", copy + "").start();
    assertThat(java.errorReader().lines()).isEmpty();
    assertThat(java.waitFor()).isZero();
    assertThat(Files.size(copy)).isGreaterThan(Files.size(large));
  }

  @Test
  void hexIsPrintedAsItsPlayersDrawItAndReadsBack() throws IOException {
    String printed = Run.of("show hex 3 c1 a1 b2 a2 a3").out();
    assertThat(printed.lines())
        .containsSequence("1  O  . [X]", " 2  O [X] .", "  3 [X] .  .", "     a  b  c")
        .contains("Black wins with a3 b2 c1. Black joined the top to the bottom.");
    assertThat(show("--input", file("hex.txt", printed)).out()).isEqualTo(printed);

    String earlier =
        "hex 2x2\n\n2  .  .\n1 (X) .\n   a  b\n\nWhite (O) to move.\nGame: hex 2x2 a1\n";
    assertThat(show("--input", file("earlier.txt", earlier)).out())
        .contains("1 (X) .", "Game: hex 2x2 a1");
  }

  @Test
  void aSixthStoneInARowIsJudgedByTheRulesThatTheRecordNames() throws IOException {
    String moves = ";B[aa];W[ac];B[ba];W[bc];B[ca];W[cc];B[ea];W[dc];B[fa];W[oo];B[da];W[ec])";
    assertThat(show("--input", file("exact.sgf", "(;GM[4]RU[1]" + moves)).out())
        .contains("shapes:exact=yes 15x15", "White wins");
    show("--input", file("renju.sgf", "(;GM[4]RU[Renju]" + moves))
        .assertRefused("the game is over", "other rules, \"Renju\"");
  }
}
