package io.github.ferdos.app.gtp;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.github.ferdos.app.cli.Run;
import io.github.ferdos.app.plugins.TestJars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GtpEngineTest {
  private static final String WHITE_THREATENS =
      "play w a1; play b e5; play W A2; play black d4; play WHITE b1; play b c3; ";

  @Test
  void repliesCarryTheirIdsAndCommentsGetNone() {
    String input =
        "1 protocol_version\r\n\n  # a comment\n22\tname # why\n3 nonsense\nquit\nname\n";
    assertThat(Run.withInput(input, "gtp"))
        .isEqualTo(new Run(0, "=1 2\n\n=22 Ferdos\n\n?3 unknown command\n\n= \n\n", ""));
  }

  @Test
  void everyRequiredCommandIsListedAndKnown() {
    List<String> listed = last("list_commands").substring(2).lines().toList();
    assertThat(listed)
        .contains("protocol_version", "name", "version", "known_command", "list_commands", "quit")
        .contains(
            "boardsize",
            "clear_board",
            "komi",
            "play",
            "genmove",
            "undo",
            "showboard",
            "final_score");
    assertThat(replies("known_command " + String.join(";known_command ", listed)))
        .containsOnly("= true");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          known_command fixed_handicap                      | = false
          komi 6.5                                          | =
          komi much                                         | ? syntax error
          boardsize                                         | ? syntax error
          boardsize 5x4                                     | ? syntax error
          boardsize 7 6; gogui-rules_board_size             | = 7 6
          boardsize 7 6; play w g6                          | =
          boardsize 7 6; play w g7                          | ? illegal move
          boardsize 7 26                                    | ? unacceptable size
          gogui-setup w a1 w a2 w b1 b e5; genmove w        | = B2
          gogui-setup w a1; gogui-setup_player w; play b a2 | ? illegal move
          gogui-setup b a1; gogui-setup_player B; gogui-rules_side_to_move | = black
          gogui-setup w a1; undo                            | ? cannot undo
          gogui-setup w a1 b a1                             | ? illegal move
          gogui-setup w a1 b                                | ? syntax error
          play w a1; gogui-setup b a2                       | ? board not empty
          play w a1; gogui-setup_player w                   | ? a move has been played
          ferdos-variant shapes:shape=line4; gogui-rules_game_id | = Shapesshapelinefour
          boardsize 1                                       | ? unacceptable size
          boardsize 26                                      | ? unacceptable size
          boardsize 99999999999999999999                    | ? unacceptable size
          boardsize 25; play w z25                          | =
          boardsize 9; play w i1                            | ? syntax error
          play red a1                                       | ? syntax error
          play w f1                                         | ? illegal move
          play b a1; play w a2                              | =
          play b a1; play b a2                              | ? illegal move
          play b a1; undo; play w a1                        | =
          play b a1; clear_board; gogui-rules_side_to_move  | = white
          ferdos-variant handicap; play b a1                | ? illegal move
          ferdos-variant handicap; gogui-rules_side_to_move | = white
          play w pass                                       | ? illegal move
          play w a1; play b a1                              | ? illegal move
          play w a1; undo; play w a1                        | =
          play w a1; clear_board; undo                      | ? cannot undo
          genmove b; genmove b                              | ? wrong colour; the next stone is white
          time_left b 10 0                                  | =
          time_left 10 0                                    | ? syntax error
          ferdos-time 1 2                                   | ? syntax error
          loadsgf missing.sgf                               | ? cannot load file
          boardsize 7; gogui-rules_board_size               | = 7
          ferdos-variant misere; gogui-rules_game_id        | = Misere
          boardsize 2; play b a1; gogui-rules_legal_moves   | = A2 B1 B2
          final_score                                       | ? cannot score
          boardsize 2; genmove w; genmove b; genmove w; genmove b; final_score | = 0
          time_settings 0 -1 1                              | ? syntax error
          ferdos-variant handicap:stones=1; play w a1; play b a2; play w a3 | =
          ferdos-variant handicap; boardsize 2              | ? unacceptable size
          ferdos-variant hex; boardsize 11 11; play b i5; play w J5; play b I5 | ? illegal move
          ferdos-variant hex; boardsize 9; play b i9        | =
          ferdos-variant hex; boardsize 9; play b j9        | ? illegal move
          ferdos-variant hex; play b a1; play w pass        | ? illegal move
          ferdos-variant hex; boardsize 11; gogui-rules_board_size | = 11 hex
          ferdos-variant othello; play w pass               | ? illegal move
          ferdos-variant go                                 | ? unknown variant "go"; choose from connect-four, gomoku, handicap, hex, misere, nogo, normal, othello, pente, shapes, tictactoe, yavalath
          """)
  void commandsGetTheProtocolsAnswers(String commands, String reply) {
    assertThat(last(commands)).isEqualTo(reply);
  }

  @Test
  void aFinishedGameTakesOnlyPasses() {
    assertThat(
            replies(
                WHITE_THREATENS
                    + "genmove w; play b e1; genmove b; play w pass; undo; undo; final_score; undo;"
                    + "final_score"))
        .endsWith(
            "= B2", "? illegal move", "= pass", "=", "=", "=", "= W+1", "=", "? cannot score");
  }

  @Test
  void aForcedPassIsAnsweredAcceptedAndTakenBackOrMayBeLeftOut() {
    String stuck =
        "ferdos-variant othello; boardsize 4; gogui-setup b a1 w b1 b a4 w b4; play b c1;";
    assertThat(replies(stuck + "play b pass; reg_genmove w; genmove w; genmove b"))
        .endsWith("? illegal move", "= pass", "= pass", "= c4");
    assertThat(replies(stuck + "play w pass; play b c4; undo; undo; gogui-rules_legal_moves"))
        .endsWith("=", "=", "=", "=", "= c4");
    assertThat(replies(stuck + "play b c4; final_score")).endsWith("=", "= B+1");
  }

  @Test
  void goGuiGetsHexInItsOwnNames() {
    String hex = "ferdos-variant hex; gogui-rules_game_id;";
    // As GoGui draws the board, A1 touches B2.
    assertThat(
            replies(
                hex
                    + "boardsize 2; play b A1; play w A2; gogui-rules_board; play b B2; final_score"))
        .endsWith("= O .\nX .", "=", "= B+1");
    assertThat(replies(hex + "boardsize 9; play b J9; play w I9")).endsWith("=", "? syntax error");
  }

  @Test
  void noStoneIsRenamedInTheMiddleOfAGame() {
    String late = "ferdos-variant hex; boardsize 9; play b a1; gogui-rules_game_id;";
    assertThat(replies(late + "play w a1")).endsWith("? illegal move");
    assertThat(replies(late + "clear_board; play b I9")).endsWith("? syntax error");
  }

  @Test
  void goGuiLearnsTheCapturedStonesWhiteFirst() {
    String moves = "play w a1; play b b1; play w h8; play b c1; play w d1;";
    assertThat(replies("ferdos-variant pente; boardsize 9;" + moves + "gogui-rules_captured_count"))
        .endsWith("= 0 2");
  }

  @Test
  void goGuiLearnsTheBoardAndTheEndOfTheGame() {
    assertThat(
            replies(
                WHITE_THREATENS
                    + "play w b2; gogui-rules_board; gogui-rules_legal_moves;"
                    + "gogui-rules_final_result; gogui-rules_board_gfx"))
        .endsWith(
            "= . . . . X\n. . . X .\n. . X . .\nO O . . .\nO O . . .",
            "=",
            "= White wins.",
            "= SQUARE A1 A2 B1 B2");
  }

  @Test
  void aRegressionTestLoadsAGameAndAsksWithoutPlaying(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("game.sgf");
    Files.writeString(file, "(;SZ[4];W[ad];B[da];W[ac];B[db];W[bd];B[ca];W[bc])");
    assertThat(
            replies(
                "loadsgf %1$s 7; reg_genmove w; reg_genmove w; final_score; loadsgf %1$s; final_score; loadsgf %1$s 1; undo"
                    .formatted(file)))
        .containsExactly("=", "= B2", "= B2", "? cannot score", "=", "= W+1", "=", "? cannot undo");
    assertThat(
            replies("boardsize 19;" + "reg_genmove b;".repeat(3)).subList(1, 4).stream().distinct())
        .hasSize(1);
    Files.writeString(file, "(;GM[3]SZ[8])");
    assertThat(replies("loadsgf " + file + "; gogui-rules_board_size"))
        .containsExactly("? cannot load file", "= 5");
  }

  @Test
  void fiveInARowLoadsAsItselfWhateverWasPlayedBefore(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("five.sgf"), "(;GM[4];B[hh])");
    assertThat(
            replies(
                "ferdos-variant misere; loadsgf "
                    + file
                    + "; gogui-rules_game_id; gogui-rules_board_size"))
        .containsExactly("=", "=", "= Shapes", "= 15");
  }

  @Test
  void theVariantCommandChangesTheRules() {
    assertThat(last("ferdos-variant misere;" + WHITE_THREATENS + "play w b2; final_score"))
        .isEqualTo("= B+1");
  }

  @Test
  void theBoardHasNoColumnI() {
    assertThat(last("boardsize 9; play w j1; showboard"))
        .endsWith("\n1 . . . . . . . . O\n  A B C D E F G H J");
  }

  @Test
  void theControllersTimeTightensTheCommandLines() {
    String input = "boardsize 19\ntime_settings 0 0.01 1\ngenmove w\n";
    assertThat(Run.withInput(input, "gtp", "--time", "9h").out()).containsPattern("= [A-T]\\d+");
  }

  @Test
  void aLineOfAnyLengthGetsOneReply() {
    assertThat(replies("name " + "x".repeat(300_000) + "; name #" + "x".repeat(300_000)))
        .containsExactly("? syntax error", "= Ferdos");
  }

  @Test
  void gamesThatGtpCannotExpressAreRefused(@TempDir Path folder) throws IOException {
    String jar = TestJars.example("custom-variant", folder).toString();
    Run.of("gtp --player nobody").assertRefused("nobody");
    Run.withInput("", "gtp", "--plugin", jar, "--variant", "wild").assertRefused("wild", "colour");
    assertThat(replies("ferdos-variant wild; gogui-rules_game_id", "--plugin", jar))
        .containsExactly(
            "? GTP cannot play wild, in which the mover chooses the stone's colour", "= Normal");
  }

  private static String last(String commands) {
    List<String> replies = replies(commands);
    return replies.get(replies.size() - 1);
  }

  private static List<String> replies(String commands, String... options) {
    String[] args =
        Stream.concat(Stream.of("gtp", "--player", "greedy"), Stream.of(options))
            .toArray(String[]::new);
    String out = Run.withInput(commands.replace(';', '\n'), args).out();
    return Splitter.on("\n\n").trimResults().omitEmptyStrings().splitToList(out);
  }
}
