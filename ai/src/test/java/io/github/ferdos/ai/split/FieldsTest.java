package io.github.ferdos.ai.split;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.ferdos.core.Variants;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FieldsTest {
  @ParameterizedTest
  @ValueSource(strings = {"time", "steps", "nodes", "took", "guess"})
  void aWholeFileWithAFaultyNumberIsRefusedByItsLine(String faulty) {
    Fields answer =
        new Fields("answer").add("solve", "normal 5x5").add("moves", "").add("side", "white");
    for (String key : new String[] {"time", "steps", "nodes", "took", "guess"}) {
      answer.add(key, key.equals(faulty) ? "80'" : "80");
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> JobAnswer.read(answer.toString(), Variants.load()))
        .withMessage("the line \"%s\" has \"80'\", not a whole number", faulty);
  }
}
