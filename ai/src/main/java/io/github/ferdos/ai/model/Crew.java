package io.github.ferdos.ai.model;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The extra threads of one search. None outlives it, and a failure in one reaches the caller. */
public final class Crew implements AutoCloseable {
  private final List<Thread> threads = new ArrayList<>();
  private volatile boolean dismissed;
  private volatile @Nullable Throwable failure;

  /** Starts a thread, whose task must end soon after the crew {@link #isDismissed}. */
  public void start(Runnable task) {
    Thread thread = new Thread(task, "ferdos-search");
    thread.setDaemon(true);
    thread.setUncaughtExceptionHandler(
        (ignored, thrown) -> {
          failure = thrown;
          dismiss();
        });
    threads.add(thread);
    thread.start();
  }

  /** Tells every thread to stop. */
  public void dismiss() {
    dismissed = true;
  }

  /** Returns whether the threads should stop. */
  public boolean isDismissed() {
    return dismissed;
  }

  /** Stops the threads, waits for them, and throws what one of them threw. */
  @Override
  public void close() {
    dismiss();
    threads.forEach(Uninterruptibles::joinUninterruptibly);
    Throwable thrown = failure;
    if (thrown != null) {
      Throwables.throwIfUnchecked(thrown);
      throw new IllegalStateException(thrown);
    }
  }
}
