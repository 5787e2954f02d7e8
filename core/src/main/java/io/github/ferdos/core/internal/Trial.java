package io.github.ferdos.core.internal;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run of a contract's checks. They call someone else's code, which may throw anything or never
 * return, so they run on a daemon thread while the caller keeps watch. Thread-safe.
 */
public final class Trial {
  private static final long POLL_MILLIS = 20;
  private static final Pattern LIBRARIES =
      Pattern.compile("(java|jdk|com\\.google\\.common|io\\.github\\.ferdos\\.(core|ai|app))\\.");

  private record Stage(UnaryOperator<String> report, long started) {}

  /** Told by its class from an {@link AssertionError} that the code on trial throws. */
  private static final class Breach extends AssertionError {
    private static final long serialVersionUID = 1;

    Breach(String message) {
      super(message, null);
    }
  }

  private volatile Stage stage = new Stage(UnaryOperator.identity(), System.nanoTime());
  private volatile boolean over;

  private Trial() {}

  /**
   * Runs the checks, and waits for them while no stage outlasts the patience.
   *
   * @throws AssertionError if they fail, throw or stall
   * @throws CancellationException if the caller is interrupted
   */
  public static void run(Duration patience, Consumer<Trial> checks) {
    Trial trial = new Trial();
    FutureTask<?> task = new FutureTask<>(() -> checks.accept(trial), true);
    startDaemon(task);
    try {
      trial.watch(task, patience);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the check was interrupted");
    } finally {
      trial.over = true;
      task.cancel(true);
    }
  }

  /** Runs work on a new thread that will not keep the program alive. */
  public static void startDaemon(Runnable work) {
    Thread thread = new Thread(work, "ferdos-check");
    thread.setDaemon(true);
    thread.start();
  }

  /** Begins a stage: restarts the clock, and says how to word a problem met from now on. */
  public void stage(UnaryOperator<String> report) {
    if (over) {
      throw new CancellationException("nobody waits for this check any more");
    }
    stage = new Stage(report, System.nanoTime());
  }

  /** Fails the trial at the present stage unless the condition holds. */
  public void require(boolean condition, Supplier<String> problem) {
    if (!condition) {
      throw new Breach(stage.report.apply(problem.get()));
    }
  }

  /** Returns whether the caller has stopped waiting. */
  public boolean isOver() {
    return over;
  }

  private void watch(FutureTask<?> task, Duration patience) throws InterruptedException {
    while (true) {
      try {
        task.get(POLL_MILLIS, MILLISECONDS);
        return;
      } catch (ExecutionException e) {
        Throwable cause = e.getCause();
        throw cause instanceof Breach
            ? new AssertionError(cause.getMessage())
            : new AssertionError(stage.report.apply("it failed: " + cause + placeOf(cause)), cause);
      } catch (TimeoutException e) {
        Stage now = stage;
        if (Duration.ofNanos(System.nanoTime() - now.started).compareTo(patience) > 0) {
          throw new AssertionError(
              now.report.apply("it did not return within " + patience.toMillis() + " ms"), e);
        }
      }
    }
  }

  /** Names the line of the code on trial from which something was thrown, if there is one. */
  private static String placeOf(@Nullable Throwable thrown) {
    return Stream.ofNullable(thrown)
        .flatMap(cause -> Stream.of(cause.getStackTrace()))
        .filter(frame -> !LIBRARIES.matcher(frame.getClassName()).lookingAt())
        .findFirst()
        .map(frame -> ", at " + frame.getFileName() + ":" + frame.getLineNumber())
        .orElse("");
  }
}
