package io.github.ferdos.ai.proof;

import io.github.ferdos.ai.model.ExactKey;
import io.github.ferdos.ai.model.Score;
import io.github.ferdos.ai.model.Verdict;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Proved bounds, by whole keys: a hash only says where to look. It is split into segments that lock
 * and grow on their own, so threads seldom meet and growing needs little spare memory. Thread-safe.
 */
public final class Table {
  public static final int DEFAULT_MEBIBYTES = 32;

  private static final int SEGMENT_BITS = 8;
  private static final int WAYS = 4;

  private final Segment[] segments = new Segment[1 << SEGMENT_BITS];
  private final int segmentWords;
  private @Nullable Object game;

  /** Creates an empty table. However small the bound, each segment may hold one bucket. */
  public Table(long maxBytes) {
    segmentWords = (int) Math.min(1 << 30, maxBytes / Long.BYTES >> SEGMENT_BITS);
  }

  /** Gets ready for a game, and forgets any other. No search may be running. */
  void use(Object game) {
    if (!game.equals(this.game)) {
      this.game = game;
      Arrays.setAll(segments, i -> new Segment());
    }
  }

  Verdict test(long[] key, long hash, int target) {
    long data = segments[(int) hash & (segments.length - 1)].get(key, hash);
    return data == 0 ? Verdict.OPEN : Verdict.of(low(data), high(data), target);
  }

  /** Records a verdict, with the nodes that it took: the cheapest entry of a bucket goes first. */
  void store(long[] key, long hash, int target, boolean reached, long nodes) {
    int work = Long.SIZE - Long.numberOfLeadingZeros(nodes + 1);
    long data = reached ? data(target, Score.LIMIT, work) : data(-Score.LIMIT, target - 1, work);
    segments[(int) hash & (segments.length - 1)].put(key, hash, data);
  }

  /** Never zero, and larger for more work. */
  private static long data(int low, int high, int work) {
    return (long) work << 32 | (low & 0xFFFFL) << 16 | (high & 0xFFFF);
  }

  private static int low(long data) {
    return (short) (data >> 16);
  }

  private static int high(long data) {
    return (short) data;
  }

  private static long merge(long a, long b) {
    int work = (int) (Math.max(a, b) >> 32);
    return data(Math.max(low(a), low(b)), Math.min(high(a), high(b)), work);
  }

  /**
   * Buckets of {@link #WAYS} entries, filled from the front. An entry is its data, then its key.
   */
  private final class Segment {
    private long[] words = {};
    private int buckets;
    private int used;

    synchronized long get(long[] key, long hash) {
      int stride = key.length + 1;
      int first = bucket(hash) * WAYS * stride;
      int end = Math.min(words.length, first + WAYS * stride);
      for (int at = first; at < end && words[at] != 0; at += stride) {
        if (holds(at, key)) {
          return words[at];
        }
      }
      return 0;
    }

    synchronized void put(long[] key, long hash, long data) {
      if (used >= buckets * WAYS / 2) {
        grow(key.length);
      }
      insert(key, hash, data);
    }

    private void insert(long[] key, long hash, long data) {
      int stride = key.length + 1;
      int first = bucket(hash) * WAYS * stride;
      int cheapest = first;
      for (int at = first; at < first + WAYS * stride && words[cheapest] != 0; at += stride) {
        if (words[at] != 0 && holds(at, key)) {
          words[at] = merge(words[at], data);
          return;
        }
        cheapest = words[at] < words[cheapest] ? at : cheapest;
      }
      used += words[cheapest] == 0 ? 1 : 0;
      words[cheapest] = data;
      System.arraycopy(key, 0, words, cheapest + 1, key.length);
    }

    private void grow(int keyWords) {
      int stride = keyWords + 1;
      int most = Math.max(1, segmentWords / (WAYS * stride));
      if (buckets == most) {
        return;
      }
      long[] old = words;
      buckets = (int) Math.min(most, Math.max(1, buckets * 4L));
      words = new long[buckets * WAYS * stride];
      used = 0;
      long[] key = new long[keyWords];
      for (int at = 0; at < old.length; at += stride) {
        if (old[at] != 0) {
          System.arraycopy(old, at + 1, key, 0, keyWords);
          insert(key, ExactKey.hash(key), old[at]);
        }
      }
    }

    private int bucket(long hash) {
      return (int) ((hash >>> 32) * buckets >>> 32);
    }

    private boolean holds(int at, long[] key) {
      for (int i = 0; i < key.length; i++) {
        if (words[at + 1 + i] != key[i]) {
          return false;
        }
      }
      return true;
    }
  }
}
