package io.github.ferdos.ai.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.search.EvenSearch.Aim;
import io.github.ferdos.ai.search.EvenSearch.Limits;
import io.github.ferdos.ai.search.EvenSearch.Rating;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class EvenSearchTest {
  @Test
  void withFewerStartsThanAreWantedItOverrunsItsTimeOnlyToRateEachOnce() {
    Position start = Variants.load().get("normal").start();
    List<Position> starts = List.of(start.play("a1 a2"), start.play("a1 b2"));
    AtomicInteger ratings = new AtomicInteger();
    List<Rating> rated =
        EvenSearch.run(
            starts.iterator(),
            new Aim(10, 10, 10),
            (position, steps, stop) -> {
              ratings.incrementAndGet();
              return new Rating(position, 0.1, false, steps);
            },
            new Limits(1_000_000, 0, 1, () -> false));
    assertThat(rated).map(Rating::position).containsExactlyElementsOf(starts);
    assertThat(ratings).hasValue(2);
  }
}
