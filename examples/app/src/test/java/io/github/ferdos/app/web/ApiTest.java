package io.github.ferdos.app.web;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ApiTest extends WithServer {
  /** White, to move, has three corners of a1-c3. */
  private static final String CORNERS = " 5x5 a1 e5 a3 d4 c1 b5";

  private static Response show(String game) throws IOException {
    return post("show", "game", game);
  }

  private static Response load(String text, String... query) throws IOException {
    return Response.post(server.address(), "load", text.getBytes(UTF_8), query);
  }

  private static List<String> ids(JsonObject menu, String key) {
    return menu.getAsJsonArray(key).asList().stream()
        .map(item -> item.getAsJsonObject().get("id").getAsString())
        .toList();
  }

  @Test
  void theListHasEveryPlugInThatCanDescribeItself() throws IOException {
    JsonObject menu = post("list").json();
    assertThat(menu.get("game").getAsString()).isEqualTo("normal 5x5");
    assertThat(ids(menu, "variants")).contains("normal", "wild", "holed").doesNotContain("mute");
    assertThat(ids(menu, "players")).contains("medium", "perfect", "first");
    assertThat(menu.toString()).contains("{\"name\":\"stones\",\"value\":\"2\",\"description\":");
  }

  @Test
  void anIllegalMoveHasACodeAndASentence() throws IOException {
    assertThat(show("connect-four 7x6 4444444").body())
        .contains("\"refusal\":\"column-full\"", "\"explanation\":\"The column is full.\"");
  }

  @Test
  void showTellsTheMoverFromTheStone() throws IOException {
    assertThat(show("HANDICAP:stones=1 3x2 A1").json())
        .isEqualTo(
            JsonParser.parseString(
                """
                {"variant": "handicap:stones=1", "size": "3x2", "start": "handicap:stones=1 3x2",
                 "history": [{"move": "a1", "colour": "white", "mover": "black"}],
                 "board": ".../O..", "toMove": "black", "setUp": 1,
                 "legal": ["a2=b", "b1=b", "b2=b", "c1=b", "c2=b"],
                 "wins": [], "losses": [], "threats": [], "winner": null, "deciding": [],
                 "wraps": false, "ending": null, "reason": null, "passes": [],
                 "changed": ["a1"], "status": null,
                 "grid": {"hexagonal": false, "firstRowOnTop": false, "topAndBottom": null,
                          "absent": [], "gravity": false},
                 "goal": {"text": "Make a rectangle to win.", "more": "Four stones of one colour \
                mark its corners, and its sides follow the lines. First, Black sets up 1 of each \
                colour.", "examples": [["a1", "a2", "b1", "b2"]], "names": ["a rectangle"], \
                "black": null}}
                """));
  }

  @ParameterizedTest
  @CsvSource({
    "normal" + CORNERS + " c3, white, a1 a3 c1 c3",
    "misere" + CORNERS + " c3, black, a1 a3 c1 c3",
    "hip 5x5 b1 a1 a3 a2 c4 e5 d2, black, a3 b1 c4 d2",
    "tally 4x2 a1 c1 a2 c2 b1 d1 b2 d2, draw, ''",
    "tally 3x2 OOX/OO. black c1, white, ''"
  })
  void aFinishedGameHasAResultAndNoMoves(String game, String winner, String cells)
      throws IOException {
    Response view = show(game);
    assertThat(view.text("winner")).isEqualTo(winner);
    assertThat(String.join(" ", view.list("deciding"))).isEqualTo(cells);
    assertThat(view.list("legal")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "normal" + CORNERS + ", c3=w, '', ''",
    "misere" + CORNERS + ", '', c3=w, ''",
    "normal 5x5 a1 e5 a3 d4 c1, '', '', c3",
    "misere 5x5 a1 e5 a3 d4 c1, '', '', ''",
    "normal 2x2 O./OO black, '', '', ''",
    "wild 5x5 a1=b a3=b c1=b, c3=b, '', c3",
    "gravity 5x5 a1 e1 a2 e2 b1, '', '', b2",
    "gravity 5x5 ...../...../O..../X..../OO... black, '', '', ''"
  })
  void hintsFollowTheRulesInForce(String game, String wins, String losses, String threats)
      throws IOException {
    Response view = show(game);
    assertThat(List.of("wins", "losses", "threats"))
        .map(key -> String.join(" ", view.list(key)))
        .containsExactly(wins, losses, threats);
  }

  @ParameterizedTest
  @CsvSource({
    "gravity 5 a1,             grid,   '\"gravity\":true'",
    "normal 2 ../OX white,     grid,   '\"gravity\":false'",
    "hex 3,                    grid,   '\"hexagonal\":true,\"firstRowOnTop\":true,\"topAndBottom\":\"black\"'",
    "othello 4 XO../..../..../XO.. black c4, passes, [1]",
    "double 5 a1 a2,           passes, []",
    "'shapes:shape=line3,wrap=yes 5 a1 c3 b1 c5 e1', wraps, true",
    "'shapes:shape=line3,wrap=yes 5 a1 c3 b1 c5 c1', wraps, false",
    "normal 5 a1 c3 a5 c4 e1 c5 e5, wraps, false"
  })
  void showSaysHowToDrawAGame(String game, String key, String value) throws IOException {
    assertThat(show(game).json().get(key).toString()).contains(value);
  }

  @Test
  void aHintInALostGameSaysSo() throws IOException {
    Response hint = post("hint", "game", "normal 5 OO.../O..../O..../...XX/..X.. black");
    assertThat(List.of("reason", "winner")).map(hint::text).containsExactly("blocks", "white");
  }

  @Test
  void theLongestGameFitsInAQuery() throws IOException {
    StringBuilder game = new StringBuilder("tally 25x25");
    for (int i = 0; i < 625; i++) {
      game.append(" %c%s=%s".formatted('a' + i / 25, i % 25 + 1, i % 2 == 0 ? "w" : "b"));
    }
    assertThat(show(game.toString()).text("winner")).isEqualTo("white");
  }

  @ParameterizedTest
  @CsvSource({
    "normal 5x5 c3 c3, the cell is taken",
    "normal 26, not a size",
    "chess 8, unknown variant \"chess\"",
    "holed 5 b2, blocked",
    "'', the query has no \"game\""
  })
  void aBadGameIsRefusedWithItsCause(String game, String cause) throws IOException {
    for (String route :
        List.of(
            "show",
            "move",
            "solve",
            "save",
            "hint",
            "analyse",
            "review",
            "puzzle",
            "swap",
            "study",
            "openings")) {
      post(route, "game", game, "player", "random").assertRefused(400, cause);
    }
  }

  @Test
  void aMoveNamesItsColourOnlyWhereThereIsAChoice() throws IOException {
    assertThat(post("move", "game", "normal 5", "player", "first").text("move")).isEqualTo("a1");
    assertThat(post("move", "game", "wild 5", "player", "first").text("move")).isEqualTo("a1=w");
  }

  @Test
  void theServersSeedRepeatsAMove() throws IOException {
    String[] query = {"game", "normal 25", "player", "random"};
    assertThat(post("move", query).text("move")).isEqualTo(post("move", query).text("move"));
  }

  @ParameterizedTest
  @CsvSource({"gtp:cat, id alone", "mcts:threads=256, id alone", "gtp, unknown player"})
  void aPageCanNameOnlyAListedPlayer(String player, String cause) throws IOException {
    post("move", "game", "normal 5", "player", player).assertRefused(400, cause);
  }

  @Test
  void aFinishedGameHasNoMove() throws IOException {
    post("move", "game", "normal" + CORNERS + " c3", "player", "first").assertRefused(400, "over");
  }

  @Test
  void aFaultyPlugInFailsOnlyItsOwnRequest() throws IOException {
    post("move", "game", "normal 5", "player", "cheat").assertRefused(500, "cheat", "not legal");
    post("move", "game", "normal 5", "player", "crash").assertRefused(500, "too deep");
    show("mute 5").assertRefused(500, "no rules");
    assertThat(post("move", "game", "normal 5", "player", "first").text("move")).isEqualTo("a1");
  }

  @Test
  void solveValuesEveryMove() throws IOException {
    assertThat(post("solve", "game", "normal 3x2 O.X/OO. white").json())
        .isEqualTo(
            JsonParser.parseString(
                """
                {"winner": "white", "plies": 1, "best": ["b2=w"],
                 "values": {"b2=w": {"winner": "white", "plies": 1},
                            "c1=w": {"winner": "draw", "plies": null}}}
                """));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "x/x0/0                     | misere 4x4 X.../XO../O.../.... white",
        "x...o                      | misere 5x4 X...O/...../...../..... white",
        "'2 X . 2\n1 . O 1\n  a b'  | misere 2x2 X./.O white",
        "1. C3, a1                  | misere 4x4 c3 a1",
        "normal 7                   | normal 7x7",
        "wild 3x3 a1=b              | wild 3x3 a1=b",
        "normal 2x2 X./.. white     | normal 2x2 X./.. white",
        "'(GN[club]SZ[3])'          | misere 3x3",
        "normal c3                  | normal 4x4 c3",
        "(;SZ[3];W[aa])             | misere 3x3 a3"
      })
  void loadTellsDiagramsMoveListsAndRecordsApart(String text, String game) throws IOException {
    assertThat(load(text, "variant", "misere", "size", "4").text("game")).isEqualTo(game);
  }

  @Test
  void aDiagramTakesTheSideToMove() throws IOException {
    assertThat(load("x", "size", "2", "toMove", "black").text("game"))
        .isEqualTo("normal 2x2 X./.. black");
  }

  @Test
  void loadReadsAFileInUtf16() throws IOException {
    assertThat(Response.post(server.address(), "load", "c3 b2".getBytes(UTF_16)).text("game"))
        .isEqualTo("normal 5x5 c3 b2");
    assertThat(
            Response.post(server.address(), "load", "x".getBytes(UTF_16), "size", "2").text("game"))
        .isEqualTo("normal 2x2 X./.. white");
  }

  @ParameterizedTest
  @CsvSource({
    "x?o, line 1 of the diagram",
    "c3 c3, the cell is taken",
    "'', no game",
    "(;GM[3]), GM[3]"
  })
  void loadNamesWhatIsWrong(String text, String cause) throws IOException {
    load(text).assertRefused(400, cause);
  }

  @Test
  void loadOpensTheFirstGameThatCanBeRead() throws IOException {
    String games = "(;SZ[5];W[aa];B[aa])(;GM[4]SZ[9]RU[Renju];W[aa])";
    Response loaded = load(games, "variant", "misere");

    assertThat(List.of("game", "number", "games"))
        .map(loaded::text)
        .containsExactly("shapes 9x9 a9", "2", "2");
    assertThat(loaded.text("warning")).contains("Renju");
    load(games, "number", "1").assertRefused(400, "game 1", "the cell is taken");
  }

  @Test
  void aSavedGameLoadsBackWithItsPlayers() throws IOException {
    String game = "handicap:stones=1 7x5 c3 b2 g5";
    String sgf = post("save", "game", game, "white", "Zoë ];B[aa]", "black", "mcts").body();
    Response loaded = load(sgf + "(;SZ[5])");
    assertThat(List.of("game", "white", "black", "games"))
        .map(loaded::text)
        .containsExactly(game, "Zoë ];B[aa]", "mcts", "2");
  }

  @ParameterizedTest
  @CsvSource({
    "W+R, white, Black resigned.",
    "B+T, black, White ran out of time.",
    "W+F, white, Black forfeited.",
    "0, draw, The players agreed to a draw."
  })
  void anyGameOfACollectionLoadsWithItsResult(String sgf, String winner, String reason)
      throws IOException {
    Response loaded = load("(;SZ[5])(;SZ[3]PW[easy]RE[" + sgf + "];W[aa])", "number", "2");
    assertThat(loaded.json().get("result"))
        .isEqualTo(JsonParser.parseString("{winner: %s, reason: '%s'}".formatted(winner, reason)));
    assertThat(loaded.list("titles").get(0)).isEqualTo("normal 5x5, unfinished");
    assertThat(loaded.list("titles").get(1)).startsWith("easy – ?, " + winner);
  }

  @Test
  void aGameThatACollectionLacksIsRefused() throws IOException {
    load("(;SZ[5])", "number", "2").assertRefused(400, "no game 2", "the last is game 1");
    load("(;SZ[5])", "number", "two").assertRefused(400, "whole number", "\"two\"");
  }

  @Test
  void savingIgnoresABodyThatIsNoRecord() throws IOException {
    assertThat(
            Response.post(server.address(), "save", "{}".getBytes(UTF_8), "game", "normal 3 a3")
                .body())
        .contains(";W[aa]");
  }

  @Test
  void playingOnKeepsARecordsNotesAndMakesOneOfItsResignation() throws IOException {
    byte[] record = "(;SZ[3]PW[easy]RE[W+R];W[aa]C[A corner.])".getBytes(UTF_8);
    assertThat(Response.post(server.address(), "save", record, "game", "normal 3 a3 b2").body())
        .contains("PW[easy]", "C[A corner.\n\nBlack resigned.]", "B[bb]")
        .doesNotContain("RE[");
  }
}
