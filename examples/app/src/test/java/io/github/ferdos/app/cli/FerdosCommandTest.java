package io.github.ferdos.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FerdosCommandTest {
  @ParameterizedTest
  @CsvSource({
    "help, --help",
    "help solve, solve --help",
    "--variant misere --size=4 --json show c3, show c3 --variant misere --size 4 --json",
    "--depth 2 count, count --depth 2"
  })
  void helpAndOptionsMayStandBeforeTheCommand(String typed, String usual) {
    Run run = Run.of(typed);

    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run).isEqualTo(Run.of(usual));
  }

  @Test
  void anOptionsValueIsNeverTakenForTheCommand() {
    Run.of("--variant list show").assertRefused("unknown variant \"list\"");
  }

  @Test
  void aLikelySlipGetsTheOptionThatWasMeant() {
    Run.of("show --variant mine").assertRefused("--plugin JAR");
    Run.of("show game.sgf").assertRefused("use --input");
    Run.of("--variant list").assertRefused("name a command");
  }

  @Test
  void helpOnNoCommandSaysSo() {
    Run.of("prove --help").assertRefused("unknown command \"prove\"", "solve");
    Run.of("help prove").assertRefused("unknown command \"prove\"");
  }
}
