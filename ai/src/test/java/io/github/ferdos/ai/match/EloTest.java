package io.github.ferdos.ai.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.common.primitives.Longs;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class EloTest {
  @Test
  void agreesWithFastchessAndOpenBench() {
    Elo elo = Elo.ofPairs(115, 1156, 2443, 1233, 141);
    assertThat(elo.difference()).isCloseTo(4.40, within(0.005));
    assertThat((elo.high() - elo.low()) / 2).isCloseTo(3.91, within(0.005));
    assertThat(elo).hasToString("+4.4 (+0.5 to +8.3)");
    assertThat(Elo.ofPairs(46, 936, 2083, 1043, 63).difference()).isCloseTo(5.87, within(0.005));
  }

  @Test
  void allWinsAreAnInfiniteLeadWithAFiniteLowerEnd() {
    Elo elo = Elo.ofPairs(0, 0, 0, 0, 50);
    assertThat(elo.difference()).isEqualTo(Double.POSITIVE_INFINITY);
    assertThat(elo.high()).isEqualTo(Double.POSITIVE_INFINITY);
    double shareAtLowerEnd = 1 / (1 + Math.pow(10, -elo.low() / 400));
    assertThat(Math.pow(shareAtLowerEnd, 50)).isCloseTo(0.05, within(1e-9));
    assertThat(elo).hasToString("+inf (+483.8 to +inf)");
  }

  @Test
  void aLossNeverRaisesTheLowerEnd() {
    assertThat(Elo.ofPairs(0, 0, 1, 0, 49).low()).isLessThan(Elo.ofPairs(0, 0, 0, 0, 50).low());
  }

  @Test
  void aFewLevelPairsDoNotProveEqualStrength() {
    Elo few = Elo.ofPairs(0, 0, 5, 0, 0);
    assertThat(few.difference()).isZero();
    assertThat(few.high()).isGreaterThan(100);
    assertThat(Elo.ofPairs(0, 0, 500, 0, 0).high()).isBetween(1.0, 5.0);
  }

  @Property(seed = "1")
  void theIntervalHoldsTheEstimateAndMirrorsTheOpponents(
      @ForAll @Size(5) List<@LongRange(max = 1000) Long> counts) {
    long[] pairs = Longs.toArray(counts);
    Assume.that(Arrays.stream(pairs).sum() > 0);
    Elo ours = Elo.ofPairs(pairs);
    Elo theirs = Elo.ofPairs(pairs[4], pairs[3], pairs[2], pairs[1], pairs[0]);
    assertThat(ours.low()).isLessThan(ours.high());
    assertThat(ours.difference()).isBetween(ours.low(), ours.high());
    assertThat(-theirs.high()).isCloseTo(ours.low(), within(1e-6));
  }
}
