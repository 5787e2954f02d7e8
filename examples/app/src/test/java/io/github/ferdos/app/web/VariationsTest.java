package io.github.ferdos.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A tree on its way to the page and back. */
class VariationsTest extends WithServer {
  private static final String RECORD =
      "(;SZ[3]PW[Ann]RE[W+R];W[aa]TR[cc](;B[bb]C[Main.])(;B[cc]C[Side.];W[ba]))";

  private static JsonObject load(String text) throws IOException {
    return Response.post(server.address(), "load", text.getBytes(UTF_8)).json();
  }

  private static Response save(String game, String body) throws IOException {
    return Response.post(server.address(), "save-tree", body.getBytes(UTF_8), "game", game);
  }

  private static String saved(String game, String edits) throws IOException {
    return save(game, "{sgf: '" + RECORD + "', " + edits + "}").body().replace("\n", "");
  }

  @Test
  void aRecordLoadsWithItsVariationsAndTheirNotes() throws IOException {
    assertThat(load(RECORD).getAsJsonArray("tree").asList())
        .map(JsonElement::getAsJsonObject)
        .map(move -> "%s %s %s".formatted(move.get("ply"), move.get("move"), move.get("comment")))
        .map(text -> text.replace("\"", "").strip())
        .containsExactly("1 a3", "2 b2 Main.", "2 c1 Side.", "3 b3");
  }

  @Test
  void aNewVariationLeavesTheMovesAndTheResultAsTheyWere() throws IOException {
    assertThat(saved("normal 3 a3 b2", "tree: [{ply: 1, move: a3}, {ply: 2, move: a1}]"))
        .contains("PW[Ann]", "RE[W+R]")
        .endsWith(";W[aa]TR[cc](;B[bb]C[Main.])(;B[cc]C[Side.];W[ba])(;B[ac]))");
  }

  @Test
  void aVariationCanBecomeTheMainLineOrBeDeleted() throws IOException {
    assertThat(saved("normal 3 a3 c1 b3", "removed: []"))
        .doesNotContain("RE[")
        .endsWith("(;B[cc]C[Side.];W[ba])(;B[bb]C[Main.Black resigned.]))");
    assertThat(saved("normal 3 a3 b2", "removed: ['a3 c1']"))
        .contains("RE[W+R]")
        .endsWith(";W[aa]TR[cc];B[bb]C[Main.])");
  }

  @Tag("slow")
  @Test
  void movesBeyondThoseThatThePageGetsAreStillSaved() throws IOException {
    StringBuilder sgf = new StringBuilder("(;SZ[25]");
    for (int first = 0; first < 9; first++) {
      sgf.append("(;W[y").append((char) ('a' + first)).append(']');
      for (int cell = 0; cell < 600; cell++) {
        sgf.append("(;B[%c%c])".formatted('a' + cell / 25, 'a' + cell % 25));
      }
      sgf.append(')');
    }
    JsonObject loaded = load(sgf + ")");
    assertThat(loaded.get("cut").getAsBoolean()).isTrue();
    assertThat(loaded.getAsJsonArray("tree")).hasSize(Variations.MAX_MOVES);
    assertThat(save(loaded.get("game").getAsString(), loaded.toString()).body())
        .isEqualTo(loaded.get("sgf").getAsString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "``                             | is empty",
        "(;SZ[3])                       | not a tree in JSON",
        "{tree: [null]}                 | null",
        "{tree: [{ply: 2, move: a1}]}   | a ply from 1 to 1",
        "{tree: [{ply: 1, move: z9}]}   | off the 3x3 board",
        "{removed: ['']}                | no move to remove"
      })
  void aBadTreeIsRefusedWithItsCause(String body, String cause) throws IOException {
    save("normal 3", body).assertRefused(400, cause);
  }
}
