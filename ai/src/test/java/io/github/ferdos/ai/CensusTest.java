package io.github.ferdos.ai;

import static io.github.ferdos.ai.Fixtures.start;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.Census.SequenceCounts;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Symmetry;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CensusTest {
  @Test
  void aClaimedSymmetryChangesTheClassesButNotPerft() {
    Position start = start("handicap", "3");
    List<Census> builtIn = plies(start);
    assertThat(plies(Fixtures.disguise(start, Symmetry.PERMUTATIONS)))
        .hasToString(builtIn.toString());
    List<Symmetry> claims = List.of(Symmetry.NONE, Symmetry.MIRROR, Symmetry.SQUARE);
    List<List<Census>> counts =
        claims.stream().map(claim -> plies(Fixtures.disguise(start, claim))).toList();
    assertThat(counts.stream().map(plies -> plies.get(1).classes())).containsExactly(9L, 6L, 3L);
    for (List<Census> plies : counts) {
      assertThat(plies.stream().map(Census::perft))
          .containsExactlyElementsOf(builtIn.stream().map(Census::perft).toList());
    }
  }

  @Test
  void countsCarryPastSixtyFourBits() {
    BigInteger large = BigInteger.TWO.pow(124).subtract(BigInteger.ONE);
    SequenceCounts tallies = new SequenceCounts(1, large.shiftLeft(2));
    for (long i = 0; i < 300; i++) {
      assertThat(tallies.add(new long[] {i % 100}, tallies.digits(large))).isEqualTo(i < 100);
    }
    assertThat(tallies.count(99)).isEqualTo(large.multiply(BigInteger.valueOf(3)));
  }

  private static List<Census> plies(Position start) {
    return Stream.iterate(Census.of(start), Objects::nonNull, c -> c.hasNext() ? c.next() : null)
        .toList();
  }
}
