package io.github.ferdos.examples.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelsTest {
  private static final Size SIZE = Size.of(4, 3);

  private final Models models = new Models();

  @TempDir Path folder;

  @Test
  void playersShareAModelWhichOutlivesThem() throws IOException {
    File file = model("a.onnx");
    Model first = used(file);
    assertThat(used(file)).isSameAs(first);
    first.tryOn(SIZE);
  }

  @Test
  void anOutdatedModelIsClosedWithItsLastPlayer() throws IOException {
    File file = model("a.onnx");
    Models.Loan old = models.borrow(file);
    assertThat(file.setLastModified(0)).isTrue();
    assertThat(used(file)).isNotSameAs(old.model);
    old.model.tryOn(SIZE);
    old.close();
    assertThatIllegalStateException().isThrownBy(() -> old.model.tryOn(SIZE));
  }

  @Test
  void onlyAFewIdleModelsStayOpen() throws IOException {
    Model first = used(model("first.onnx"));
    for (int i = 0; i < 4; i++) {
      first.tryOn(SIZE);
      used(model(i + ".onnx"));
    }
    assertThatIllegalStateException().isThrownBy(() -> first.tryOn(SIZE));
  }

  @Test
  void aStoredFingerprintStillTellsItsRules() {
    Model model = used(new File("src/test/resources/model-0.4.0/model.onnx"));

    model.checkPlayable(Ruleset.of(Variant.of("renamed", RectangleRules.misere())).start(SIZE));
    Position other = Ruleset.of(Variant.of("misere", RectangleRules.normal())).start(SIZE);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> model.checkPlayable(other))
        .withMessageContaining("other rules");
  }

  private Model used(File file) {
    try (Models.Loan loan = models.borrow(file)) {
      return loan.model;
    }
  }

  private File model(String name) throws IOException {
    Path sample = Path.of("src/test/resources/checkpoint-0.3.0/model.onnx");
    return Files.copy(sample, folder.resolve(name)).toFile();
  }
}
