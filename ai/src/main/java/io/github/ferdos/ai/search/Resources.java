package io.github.ferdos.ai.search;

import static com.google.common.base.Preconditions.checkArgument;

/** What a search may take of the machine: threads, and bytes for its trees or its table. */
public record Resources(int threads, long maxBytes) {
  /** Modest, to suit a server with many games. */
  public static final Resources DEFAULT = new Resources(1, 32L << 20);

  /** Checks the values. */
  public Resources {
    checkArgument(threads >= 1, "threads must be at least 1, not %s", threads);
    checkArgument(maxBytes >= 0, "memory cannot be negative: %s", maxBytes);
  }

  /** Returns these resources with another number of threads. */
  public Resources withThreads(int count) {
    return new Resources(count, maxBytes);
  }

  /** Returns these resources with another bound on memory. */
  public Resources withMaxBytes(long bytes) {
    return new Resources(threads, bytes);
  }
}
