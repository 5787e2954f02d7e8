package io.github.ferdos.ai;

import static io.github.ferdos.ai.Fixtures.start;
import static io.github.ferdos.core.Colour.BLACK;
import static io.github.ferdos.core.Colour.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BudgetTest {
  private final Position position = start("normal", "5");

  @Test
  void aMeterGrantsExactlyItsSteps() {
    LongAdder counter = new LongAdder();
    Meter meter = Budget.steps(3).withStepCounter(counter).start(position);
    assertThat(Stream.generate(meter::step).limit(5)).containsExactly(true, true, true, false, false);
    assertThat(meter.steps()).isEqualTo(3).isEqualTo(counter.sum());
    assertThat(meter.isStopped()).isFalse();
  }

  @Test
  void noTimeACancellationOrAnInterruptStopsIt() {
    Budget free = Budget.unlimited();
    assertThat(free.withTime(Duration.ofDays(365_000)).start(position).step()).isTrue();
    assertThat(Budget.time(Duration.ZERO).start(position).step()).isFalse();
    assertThat(free.withCancellation(() -> true).withCancellation(() -> false).start(position).step()).isFalse();
    Thread.currentThread().interrupt();
    boolean stepped = free.start(position).step();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(stepped).isFalse();
  }

  @Test
  void randomNumbersFollowTheSeedAndThePosition() {
    Budget seeded = Budget.steps(1).withSeed(1);
    assertThat(draw(seeded, position)).isEqualTo(draw(seeded, position));
    assertThat(
            List.of(
                draw(seeded, position),
                draw(seeded, position.play("a1")),
                draw(seeded.withSeed(2), position),
                draw(Budget.steps(1), position),
                draw(Budget.steps(1), position)))
        .doesNotHaveDuplicates();
  }

  @Test
  void aNegativeLimitIsRefused() {
    assertThatIllegalArgumentException().isThrownBy(() -> Budget.steps(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> Budget.time(Duration.ofMillis(-1)));
  }

  private static long draw(Budget budget, Position position) {
    return budget.start(position).random().nextLong();
  }
}
