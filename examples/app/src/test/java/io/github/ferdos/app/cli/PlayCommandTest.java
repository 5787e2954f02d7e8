package io.github.ferdos.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.RecordReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayCommandTest {
  private static final String PEOPLE = "--white human --black human";
  private static final String COMPUTER = "--black greedy --seed 1 --steps 200";

  @TempDir Path folder;

  @Test
  void twoPeoplePlayToTheRectangle() {
    Run run = play("A1\n\n1... e5\na2, e4; b1\u00a0d3\r\nb2\n", PEOPLE);

    assertThat(run.out())
        .contains("2 (O) .", "2 [O][O] .", "White wins with a1 a2 b1 b2.")
        .doesNotContain("\033");
    assertThat(lastLine(run)).isEqualTo("Game: normal 5x5 a1 e5 a2 e4 b1 d3 b2");
  }

  @Test
  void aGameOfShapesOpensWithItsOwnGoal() {
    assertThat(play("", PEOPLE + " --variant shapes:shape=line4,gravity=yes --size 7x6").out())
        .contains("Make four in a row to win.", "Each column fills from the bottom.");
  }

  @Test
  void aForcedPassIsAnnounced() {
    assertThat(play("d4\n", PEOPLE + " othello 4x4 c4 d2 b1 b4 d1 c1 d3").out())
        .containsSubsequence("White plays d4", "Black has no move, and passes.");
  }

  @Test
  void aMistakeAsksAgainAndDropsTheRestOfItsLine() {
    Run run = play("c3\nc3 a1\nf9\nudno\nb2\n", PEOPLE);

    assertThat(run.out()).contains("is taken", "off the 5x5 board", "\"udno\"", "or undo, hint");
    assertThat(lastLine(run)).isEqualTo("Game so far: normal 5x5 c3 b2");
  }

  @Test
  void undoTakesBackTheComputersReplyToo() {
    assertThat(lastLine(play("c3\nundo\n", COMPUTER))).isEqualTo("Game so far: normal 5x5");
    assertThat(lastLine(play("c3 b2 UNDO\n", PEOPLE))).isEqualTo("Game so far: normal 5x5 c3");
    assertThat(play("undo\n", "--white greedy").out()).contains("no move of yours to undo");
  }

  @Test
  void undoReopensAFinishedGame() {
    assertThat(lastLine(play("c3 resign undo\n", PEOPLE))).isEqualTo("Game so far: normal 5x5 c3");
    assertThat(lastLine(play("b2\nc3\nundo\n", PEOPLE + " a1 e5 a2 e4 b1 d3")))
        .isEqualTo("Game so far: normal 5x5 a1 e5 a2 e4 b1 d3");
  }

  @Test
  void aHintFindsTheWinAndDoesNotPlayIt() {
    Run run = play("hint\n", COMPUTER + " a1 e5 a2 e4 b1 d3");

    assertThat(run.out()).contains("Hint: b2 wins with a1 a2 b1 b2");
    assertThat(lastLine(run)).endsWith("d3");
  }

  @Test
  void aResignedGameCanStillBeSaved() throws IOException {
    Path file = folder.resolve("my game.sgf");

    Run run = play("c3\nresign\nresign\nhint\nsave \"" + file + "\"\n", COMPUTER);

    GameRecord saved = RecordReader.of(Variants.load()).read(Files.readAllBytes(file));
    assertThat(run.out()).contains("Black wins: White resigned.", "the game is over");
    assertThat(saved.isResigned()).isTrue();
    assertThat(saved.winner()).contains(Colour.BLACK);
    assertThat(saved.player(Colour.BLACK)).isEqualTo("greedy");
    assertThat(saved.position().ply()).isEqualTo(2);
  }

  @Test
  void aFailedSaveLosesNothing() {
    Run run = play("c3\nsave\nsave " + folder.resolve("no/such.sgf") + "\nsave \0\nb2\n", PEOPLE);

    assertThat(run.out()).contains("name a file", "no such file or folder");
    assertThat(lastLine(run)).endsWith("c3 b2");
  }

  @Test
  void aSavedGameGoesOnUnderItsOwnRulesAndNames() throws IOException {
    Path file = Files.writeString(folder.resolve("a.sgf"), "(;SZ[3]RU[ferdos:misere]PW[W1];W[aa])");

    Run run = Run.withInput("b2\nquit\nc1\n", "play", "--white", "human", "--input", "" + file);

    assertThat(run.out()).contains("White (O) is W1");
    assertThat(lastLine(run)).isEqualTo("Game so far: misere 3x3 a3 b2");
  }

  @Test
  void aSavedGameKeepsItsSidesButNeverStartsAProgram() throws IOException {
    Path file = Files.writeString(folder.resolve("a.sgf"), "(;SZ[5]PW[greedy]PB[human])");
    assertThat(Run.of("play --input", file).out())
        .contains("White (O) is greedy, Black (X) is human", "1. White plays");

    Files.writeString(file, "(;SZ[5]PW[gtp:no-such-program]PB[greedy])");
    assertThat(Run.of("play --input", file).out())
        .contains("White (O) is human, Black (X) is greedy");
  }

  @Test
  void blackPlacesTheWholeHandicapSetUp() {
    Run run = play("a1 b2 c3 d4\n", "--variant handicap --white greedy --steps 100");

    assertThat(run.out())
        .containsSubsequence(
            "Black to place a white stone (O)", "4. Black plays d4", "5. White plays");
  }

  @Test
  void computersPlayToTheEndWithNoInput() {
    Run run = play("", "--white random --black random --seed 3 --json");

    assertThat(Iterables.getOnlyElement(run.json()).get("winner").getAsString())
        .isIn("white", "black");
    assertThat(run.err()).contains("1. White plays");
  }

  @Test
  void anUnknownPlayerIsRefusedBeforeTheGame() {
    Run run = Run.of("play --black humna");

    run.assertRefused("\"humna\"", "greedy", "human");
    assertThat(run.out()).isEmpty();
  }

  private static Run play(String typed, String options) {
    Run run = Run.withInput(typed, ("play " + options).split(" ", -1));
    assertThat(run.exit()).as(run.err()).isZero();
    return run;
  }

  private static String lastLine(Run run) {
    return Iterables.getLast(run.out().lines().toList());
  }

  @Test
  void aHintSaysWhenABlockComesTooLate() {
    Run run =
        play(
            "hint\n", "--white human --black human --variant shapes:shape=line3 --size 5 c3 a1 c4");

    assertThat(run.out()).containsPattern("Hint: c[25] blocks .*, but the game is lost");
  }
}
