package io.github.ferdos.ai.providers;

import io.github.ferdos.ai.search.Resources;
import io.github.ferdos.core.Option;
import io.github.ferdos.core.Options;

/** The options that both searching players take. Memory is in mebibytes. */
final class SearchOptions {
  private static final int MEBIBYTE_BITS = 20;

  static final Option<Integer> THREADS =
      Option.integer("threads", Resources.DEFAULT.threads(), 1, 256);
  static final Option<Integer> MEMORY =
      Option.integer("memory", (int) (Resources.DEFAULT.maxBytes() >> MEBIBYTE_BITS), 1, 1 << 20);

  private SearchOptions() {}

  static long maxBytes(Options options) {
    return (long) options.get(MEMORY) << MEBIBYTE_BITS;
  }
}
