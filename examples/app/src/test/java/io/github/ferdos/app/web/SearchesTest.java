package io.github.ferdos.app.web;

import static com.google.common.util.concurrent.Uninterruptibles.awaitUninterruptibly;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Meter;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.app.web.BoardServer.Settings;
import io.github.ferdos.app.web.Reply.Refusal;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

class SearchesTest {
  private static final Position START = Variants.load().get("normal").start();
  private static final Budget LONG = Budget.time(Duration.ofMinutes(1));

  @Test
  void oneSearchTooManyEndsTheOldestBeforeItStarts() throws InterruptedException {
    List<String> events = new CopyOnWriteArrayList<>();
    CountDownLatch started = new CountDownLatch(1);
    try (Searches searches = new Searches(1)) {
      CompletableFuture<Boolean> oldest =
          CompletableFuture.supplyAsync(
              () ->
                  searches.run(
                      "a search",
                      Budget.time(Duration.ofDays(1)),
                      budget -> {
                        Meter meter = budget.start(START);
                        started.countDown();
                        while (meter.step()) {
                          Thread.onSpinWait();
                        }
                        return events.add("oldest answered");
                      }));
      started.await();
      searches.run("a search", LONG, budget -> events.add("newest ran"));
      assertThat(oldest.join()).isTrue();
    }
    assertThat(events).containsExactly("oldest answered", "newest ran");
  }

  @Test
  void aSearchThatIgnoresItsLimitIsNamedWithTheCure() {
    CountDownLatch started = new CountDownLatch(1);
    CountDownLatch release = new CountDownLatch(1);
    Budget none = Budget.time(Duration.ZERO);
    try (Searches searches = new Searches(1, Duration.ofMillis(20))) {
      // On a busy machine the grace may pass before the search has its thread.
      while (started.getCount() > 0) {
        assertThatThrownBy(
                () ->
                    searches.run(
                        "the sleeper",
                        none,
                        budget -> {
                          started.countDown();
                          return awaitUninterruptibly(release, Duration.ofDays(1));
                        }))
            .isInstanceOfSatisfying(Refusal.class, e -> assertThat(e.status).isEqualTo(503));
      }
      assertThatThrownBy(() -> searches.run("the next", none, budget -> "never run"))
          .hasMessageContainingAll("the sleeper", "restart ferdos serve")
          .hasMessageNotContaining("the next");
      release.countDown();
      assertThat(searches.<String>run("the last", LONG, budget -> "free")).isEqualTo("free");
    }
  }

  @Test
  void everySearchHasATimeLimit() {
    Settings steps = settings(Budget.steps(5));
    assertThat(steps.playerBudget().timeLimit()).contains(Duration.ofMinutes(1));
    assertThat(steps.playerBudget().stepLimit()).hasValue(5);
    assertThat(steps.solverBudget().timeLimit()).contains(Duration.ofSeconds(3));
    assertThat(steps.longBudget().timeLimit()).contains(Duration.ofSeconds(10));
    assertThat(settings(LONG).solverBudget().timeLimit()).contains(Duration.ofMinutes(1));
  }

  private static Settings settings(Budget budget) {
    return new Settings(Variants.of(), Strategies.of(), START, budget, 1);
  }
}
