package io.github.ferdos.app.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Review;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.Judgement;
import io.github.ferdos.core.record.Note;
import io.github.ferdos.core.record.RecordReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Release 0.3.0 wrote these files, some of them for the example variants. Never write them anew.
 */
class StoredRecordsTest {
  private static RecordReader reader;

  @BeforeAll
  static void loadTheExamples(@TempDir Path folder) throws IOException {
    TestJars.example("custom-variant", folder);
    reader = RecordReader.of(Plugins.load(List.of(folder)).variants());
  }

  @ParameterizedTest
  @ValueSource(strings = {"games.sgf", "positions.txt"})
  void tweaksFlipsAndHexagonsOpenWhole(String name) throws IOException {
    List<Position> games = reader.readAll(file(name)).map(GameRecord::position).toList();
    assertThat(games)
        .map(Position::toString)
        .containsExactlyElementsOf(new String(file("positions.txt"), UTF_8).lines().toList());
    assertThat(games)
        .map(game -> game.winner().map(Colour::toString).orElse("-"))
        .containsExactly("black", "-", "-", "black", "black", "-");
    assertThat(games.get(3).board().toDiagram()).isEqualTo("XXX./..../..../XXX.");
  }

  @Test
  void anotherProgramsRulesAreKept() throws IOException {
    GameRecord game = reader.read(file("foreign.sgf"));
    assertThat(game.otherRules()).contains("Renju");
    assertThat(game.position().moves()).hasToString("[h8=b, i9=w]");
  }

  @Test
  void aReviewsNotesAreStillToldFromAPersons() throws IOException {
    GameRecord stored = reader.read(file("review.sgf"));
    Position mistake = stored.position().undo();
    assertThat(stored.continuations(mistake.undo())).hasSize(2);

    GameRecord cleared = Review.of(stored.position(), Budget.steps(0).withSeed(0)).annotate(stored);
    assertThat(cleared.note(mistake))
        .isEqualTo(Note.of("Too passive.").withJudgement(Judgement.BAD));
    assertThat(cleared.continuations(mistake.undo())).containsExactly(mistake);
  }

  private static byte[] file(String name) throws IOException {
    return Resources.toByteArray(Resources.getResource("records-0.3.0/" + name));
  }
}
