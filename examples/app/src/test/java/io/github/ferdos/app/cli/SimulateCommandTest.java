package io.github.ferdos.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimulateCommandTest {
  private static final int GAMES = 400_000;
  private static final int SHORTEST_GAME = 7;

  /** The exact chance that a rectangle ends a random 5x5 game on ply 7, 8, and so on. */
  private static final double[] ENDS_5X5 = {
    0.0079051383, 0.0078377763, 0.0313511050, 0.0302733117, 0.0735324710, 0.0672193154,
    0.1234049524, 0.1025114787, 0.1497937343, 0.1067372183, 0.1231846320, 0.0694059132,
    0.0608813035, 0.0242846276, 0.0154944848, 0.0038868118, 0.0019229660, 0.0002662568,
    0.0001065027
  };

  @ParameterizedTest
  @ValueSource(strings = {"normal", "misere"})
  void lengthsAndWinnersFollowTheExactDistribution(String variant) {
    JsonObject answer = simulate("--variant " + variant);
    JsonObject lengths = answer.getAsJsonObject("lengths");
    double whiteMakesIt = 0;
    for (int i = 0; i < ENDS_5X5.length; i++) {
      assertShare(lengths, Integer.toString(SHORTEST_GAME + i), ENDS_5X5[i]);
      whiteMakesIt += i % 2 == 0 ? ENDS_5X5[i] : 0;
    }
    assertThat(lengths.size()).isEqualTo(ENDS_5X5.length);
    assertShare(answer, variant.equals("normal") ? "white" : "black", whiteMakesIt);
    assertThat(answer.get("draws").getAsLong()).isZero();
  }

  @Test
  void aFullBoardWithNoRectangleIsADraw() {
    JsonObject answer = simulate("--size 3");
    assertShare(answer, "white", 0.0714285714 + 0.2857142857);
    assertShare(answer, "black", 0.0714285714);
    assertShare(answer, "draws", 0.5714285714);
    assertShare(answer.getAsJsonObject("lengths"), "9", 0.2857142857 + 0.5714285714);
  }

  @Test
  void aSeedGivesTheSameTotalsOnAnyNumberOfThreads() {
    String line = "simulate --variant handicap --games 50001 --seed ";
    Run one = Run.of(line + "7 --threads 1");
    assertThat(one.out()).contains("games  50001");
    assertThat(Run.of(line + "7 --threads 5")).isEqualTo(one);
    assertThat(Run.of(line + "8 --threads 1")).isNotEqualTo(one);
  }

  @Test
  void lengthsCountFromThePositionGiven() {
    assertThat(Run.of("simulate --size 2 --games 10 --json a1").out())
        .isEqualToIgnoringNewLines(
            "{\"games\":10,\"white\":0,\"black\":0,\"draws\":10,\"lengths\":{\"3\":10}}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "-1", "9223372036854775807", "many"})
  void anImpossibleNumberOfGamesIsRefused(String games) {
    Run.of("simulate --games " + games).assertRefused("--games", games);
  }

  private static JsonObject simulate(String options) {
    return Run.of("simulate --json --seed 1 --games " + GAMES + " " + options).json().get(0);
  }

  private static void assertShare(JsonObject counts, String key, double chance) {
    double deviation = Math.sqrt(GAMES * chance * (1 - chance));
    assertThat(counts.get(key).getAsDouble())
        .as(key)
        .isCloseTo(GAMES * chance, within(4.5 * deviation));
  }
}
