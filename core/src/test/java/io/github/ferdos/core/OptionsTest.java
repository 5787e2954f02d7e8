package io.github.ferdos.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.testing.EqualsTester;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
  private static final Option<Integer> DEPTH = Option.integer("depth", 2, 1, 9);
  private static final Option<Double> NOISE = Option.decimal("noise", 0.5, 0, 1);
  private static final Option<String> STYLE = Option.choice("style", "calm", "wild");
  private static final Plugin PLUGIN =
      new Plugin() {
        @Override
        public String id() {
          return "bot";
        }

        @Override
        public List<Option<?>> options() {
          return List.of(STYLE, NOISE, DEPTH);
        }
      };

  @Test
  void anOptionHasItsGivenValueOrItsDefault() {
    Options options = Options.parse(PLUGIN, " Style = WILD, noise=1,");
    assertThat(options.get(STYLE)).isEqualTo("wild");
    assertThat(options.get(NOISE)).isEqualTo(1.0);
    assertThat(options.get(DEPTH)).isEqualTo(2);
    assertThat(options).hasToString("noise=1.0,style=wild");
  }

  @Test
  void namingADefaultChangesNothing() {
    new EqualsTester()
        .addEqualityGroup(Options.parse(PLUGIN, ""), Options.parse(PLUGIN, "depth=02,style=calm"))
        .addEqualityGroup(Options.parse(PLUGIN, "depth=1,noise=0"))
        .addEqualityGroup(Options.parse(PLUGIN, "depth=9"))
        .testEquals();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          dept=3          | bot has no option "dept"; valid options: style, noise, depth
          depth=10        | option depth must be a whole number from 1 to 9, not "10"
          depth           | option depth must be a whole number from 1 to 9, not ""
          noise=NaN       | option noise must be a number from 0.0 to 1.0, not "NaN"
          noise=1.1       | option noise must be a number from 0.0 to 1.0, not "1.1"
          style=odd       | option style must be one of calm, wild, not "odd"
          depth=2,depth=3 | option depth is repeated
          """)
  void aWrongOptionIsRefusedWithWhatIsValid(String text, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Options.parse(PLUGIN, text))
        .withMessage(message);
  }

  @Test
  void anOptionThatCouldNotBeStoredCannotBeDeclared() {
    assertThatIllegalArgumentException().isThrownBy(() -> Option.integer("two words", 1, 1, 2));
    assertThatIllegalArgumentException().isThrownBy(() -> Option.integer("n", 0, 1, 2));
    assertThatIllegalArgumentException().isThrownBy(() -> Option.choice("n", "a", "b,c"));
  }

  @Test
  void anOptionDescribesItself() {
    assertThat(Option.choice("style", "calm", "wild"))
        .hasToString("style: one of calm, wild, default calm");
  }
}
