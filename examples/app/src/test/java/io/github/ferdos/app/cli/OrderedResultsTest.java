package io.github.ferdos.app.cli;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OrderedResultsTest {
  @Test
  void tasksRunAtOnceAndTheirResultsKeepTheirOrder() {
    CountDownLatch secondHasRun = new CountDownLatch(1);
    Stream<Callable<String>> tasks =
        Stream.of(
            () -> secondHasRun.await(1, MINUTES) ? "first" : "ran alone",
            () -> {
              secondHasRun.countDown();
              return "second";
            },
            () -> "third");
    try (OrderedResults<String> results = new OrderedResults<>(tasks, 2)) {
      assertThat(results).toIterable().containsExactly("first", "second", "third");
    }
  }

  @Test
  void aFailureTakesThePlaceOfItsResult() {
    Stream<Callable<Integer>> tasks = Stream.of("1", "two").map(n -> () -> Integer.valueOf(n));
    try (OrderedResults<Integer> results = new OrderedResults<>(tasks, 2)) {
      assertThat(results.next()).isOne();
      assertThatThrownBy(results::next).isInstanceOf(NumberFormatException.class);
    }
  }
}
