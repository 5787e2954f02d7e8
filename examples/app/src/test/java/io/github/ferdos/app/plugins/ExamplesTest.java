package io.github.ferdos.app.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import io.github.ferdos.app.cli.Run;
import io.github.ferdos.app.cli.Serving;
import io.github.ferdos.app.web.Response;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Plugin;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Every player, and every command but gtp and puzzles, in each example variant through {@code
 * --plugin}.
 */
@ParameterizedClass
@ValueSource(strings = {"squares", "hip", "gravity", "double", "tally", "wild"})
class ExamplesTest {
  private static Path jars;
  private static Plugins plugins;

  @Parameter String id;

  @BeforeAll
  static void pack(@TempDir Path folder) throws IOException {
    TestJars.example("custom-variant", folder);
    TestJars.example("custom-strategy", folder);
    jars = folder;
    plugins = Plugins.load(List.of(folder));
  }

  private String[] arguments(String line, String... more) {
    String shared = line + " --json --seed 1 --threads 1 --plugin";
    return Stream.of(shared.split(" ", -1), new String[] {jars.toString()}, more)
        .flatMap(Stream::of)
        .toArray(String[]::new);
  }

  private List<JsonObject> run(String line, String... more) {
    return Run.withInput("", arguments(line + " --size 4x3 --variant " + id, more)).json();
  }

  private Position start() {
    return plugins.variants().get(id).start(Size.of(4, 3));
  }

  private static List<String> players() {
    return plugins.strategies().all().stream().map(Plugin::id).toList();
  }

  private static List<String> strings(JsonObject object, String key) {
    return object.getAsJsonArray(key).asList().stream().map(JsonElement::getAsString).toList();
  }

  private static int number(JsonObject object, String key) {
    return object.get(key).getAsInt();
  }

  @Test
  void listShowsItAndCheckPassesIt() {
    assertThat(run("list"))
        .map(line -> line.get("id").getAsString())
        .contains(id, "threats", "uct");
    assertThat(run("check")).singleElement().matches(line -> line.get("passed").getAsBoolean());
  }

  @Test
  void moveAndSolveAgreeOnABestMove() {
    String[] moves = new String[5];
    Position position = start();
    for (int i = 0; i < moves.length; i++) {
      List<Move> legal = position.legalMoves();
      moves[i] = position.notation(legal.get(legal.size() / 2));
      position = position.play(moves[i]);
    }
    JsonObject solved = run("solve", moves).get(0);
    assertThat(solved.get("winner").getAsString()).isIn("white", "black", "draw");
    assertThat(run("move --player perfect --steps 1000000", moves).get(0).get("move").getAsString())
        .isIn(strings(solved, "best"));
  }

  @Test
  void analyseRatesEveryLegalMoveAndReviewEveryMovePlayed() {
    assertThat(run("analyse --steps 20").get(0).getAsJsonArray("moves"))
        .hasSameSizeAs(start().legalMoves());
    String move = start().notation(start().legalMoves().get(0));
    assertThat(run("review --steps 20", move))
        .map(line -> line.get("move").getAsString())
        .containsExactly(move);
  }

  @Test
  void countFollowsTheLegalMoves() {
    int second =
        start().legalMoves().stream()
            .mapToInt(move -> start().play(move).legalMoves().size())
            .sum();
    assertThat(run("count --depth 2"))
        .map(line -> number(line, "perft"))
        .containsExactly(1, start().legalMoves().size(), second);
  }

  @Test
  void simulatePlaysEveryGameOut() {
    JsonObject line = run("simulate --games 50").get(0);
    assertThat(number(line, "white") + number(line, "black") + number(line, "draws")).isEqualTo(50);
  }

  @Test
  void everyPlayerMeetsEveryOtherWithNoForfeit() {
    int count = players().size();
    assertThat(run("match --games 1 --steps 10", players().toArray(String[]::new)))
        .hasSize(count * (count - 1) / 2)
        .allSatisfy(
            line -> {
              assertThat(number(line, "forfeits")).isZero();
              assertThat(number(line, "wins") + number(line, "losses") + number(line, "draws"))
                  .isOne();
            });
  }

  @Test
  void aGamePlayedIsShownSavedAndReadBack(@TempDir Path folder) {
    JsonObject played = run("play --white uct --black mcts --steps 20").get(0);
    String[] moves = strings(played, "moves").toArray(String[]::new);
    assertThat(start().play(String.join(" ", moves)).isOver()).isTrue();
    for (String name : List.of("game.sgf", "game.svg")) {
      run("show", ObjectArrays.concat("--output=" + folder.resolve(name), moves));
      assertThat(folder.resolve(name)).isNotEmptyFile();
    }
    JsonObject read =
        Run.withInput("", arguments("show", "--input", folder.resolve("game.sgf").toString()))
            .json()
            .get(0);
    for (String key : List.of("variant", "size", "moves", "winner")) {
      assertThat(read.get(key)).isEqualTo(played.get(key));
    }
  }

  @Test
  void serveOffersItAndAPlayerMovesInIt() throws IOException {
    try (Serving serving =
        new Serving(arguments("serve --port 0 --steps 10 --size 4x3 --variant " + id))) {
      URI url = serving.readAddress();
      String game = Response.post(url, "list", new byte[0]).text("game");
      assertThat(game).isEqualTo(start().toString());
      assertThat(
              Response.post(url, "move", new byte[0], "game", game, "player", "uct").text("move"))
          .isIn(start().legalMoves().stream().map(start()::notation).toList());
    }
  }

  @Test
  void aPersonWhoNamesNoVariantIsToldWhichIsPlayed() {
    assertThat(atATerminal("show")).contains("the game is normal");
    assertThat(atATerminal("show --variant " + id)).isEmpty();
    assertThat(Run.withInput("", arguments("show")).err()).isEmpty();
  }

  private String atATerminal(String line) {
    Run run = Run.atATerminal(arguments(line));
    assertThat(run.exit()).isZero();
    return run.err();
  }
}
