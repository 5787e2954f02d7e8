package io.github.ferdos.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import io.github.ferdos.core.Position;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the routes teach. */
class LessonsTest extends WithServer {
  /** Noughts and crosses, in which Black loses the draw, and then each side lets a win go. */
  static final String SLIPS = "shapes:shape=line3 3x3 a1 c1 b1 c3 c2 b2 a3 a2 b3";

  private static List<JsonObject> moves(Response answer) {
    return answer.json().getAsJsonArray("moves").asList().stream()
        .map(JsonElement::getAsJsonObject)
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "misere 5  | Whoever makes a rectangle loses. | Four stones of one colour | 1",
        "hip 5     | Whoever makes a square loses.    | any angle | 1",
        "double 5  | Make a rectangle to win.         | has 2 stones | 1",
        "gravity 5 | Make a rectangle to win.         | fills from the bottom | 1",
        "shapes:shape=line4+xx/x. 5 | Make one of the shapes to win. | diagonally | 2",
        "shapes:goal=maker 9 | White wins by making five in a row, and Black by preventing it. | diagonally | 1",
        "tally 5   | Fill the board; the side whose stones are all four corners of more rectangles wins. | '' | 0"
      })
  void theGoalIsToldForAnyRules(String game, String text, String more, int pictures)
      throws IOException {
    JsonObject goal = post("show", "game", game).json().getAsJsonObject("goal");
    assertThat(goal.get("text").getAsString()).isEqualTo(text);
    assertThat(goal.get("more").getAsString()).contains(more);
    assertThat(goal.getAsJsonArray("examples")).hasSize(pictures);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "misere 3 a1 c1 a2 c2 b1 a3 b2 | White made a rectangle, and so loses.",
        "wild 2 a1=w a2=w b1=w b2=w    | Black made a white rectangle, and so wins.",
        "tally 3x2 OOX/OO. black c1    | Rectangles: White 1, Black 0.",
        "holed 2 a1 a2 b1              | The board is full.",
        "shapes:shape=xx/xx,goal=maker 2 a1 a2 b1 b2 | The board is full, and White never made the shape."
      })
  void theEndingSaysWhy(String game, String reason) throws IOException {
    assertThat(post("show", "game", game).text("reason")).isEqualTo(reason);
  }

  @Test
  void aHintHasAReasonAndItsCells() throws IOException {
    Response hint = post("hint", "game", "normal 5 a1 e5 a3 d4 c1");
    assertThat(List.of("move", "reason")).map(hint::text).containsExactly("c3=b", "blocks");
    assertThat(hint.list("cells")).containsExactly("a1", "a3", "c1", "c3");
  }

  @Test
  void anAnalysisRatesEveryMoveOfABoardTooLargeToSolve() throws IOException {
    Response analysis = post("analyse", "game", "shapes 15 h8");
    assertThat(moves(analysis)).hasSize(224);
    assertThat(analysis.text("steps")).isEqualTo("2000");
  }

  @Test
  void aFinishedGameHasNoHintOrAnalysis() throws IOException {
    post("hint", "game", SLIPS).assertRefused(400, "over");
    post("analyse", "game", SLIPS).assertRefused(400, "over");
  }

  @Test
  void aReviewNamesTheMistakes() throws IOException {
    assertThat(moves(post("review", "game", SLIPS)))
        .hasSize(9)
        .filteredOn(move -> move.get("mistake").getAsBoolean())
        .map(move -> move.get("move").getAsString())
        .containsExactly("c1=b", "b1=w", "b2=b");
  }

  @ParameterizedTest
  @CsvSource({"normal 5, 3", "misere 4, 4", "double 5, 5"})
  void aPuzzlesSolutionWinsAndNoShorterOneDoes(String game, int plies) throws IOException {
    Response puzzle = post("puzzle", "game", game, "level", "2");
    Position start = Position.parse(puzzle.text("position"), TestServer.variants());
    assertThat(puzzle.list("solution")).hasSize(plies);
    assertThat(start.play(String.join(" ", puzzle.list("solution"))).winner())
        .contains(start.toMove());
    assertThat(post("solve", "game", "" + start, "within", "" + plies).list("best"))
        .containsExactly(puzzle.list("solution").get(0));
    assertThat(post("solve", "game", "" + start, "within", "" + (plies - 1)).text("winner"))
        .isEqualTo("none");
  }

  @Test
  void aGameWithNoPuzzlesSaysSo() throws IOException {
    post("puzzle", "game", "normal 2").assertRefused(404, "no puzzle");
    post("puzzle", "game", "normal 5", "level", "6").assertRefused(400, "from 1 to 5");
  }
}
