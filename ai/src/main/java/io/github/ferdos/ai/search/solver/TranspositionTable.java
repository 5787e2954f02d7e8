package io.github.ferdos.ai.search.solver;

import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.ai.search.Resources;
import io.github.ferdos.core.internal.Hashes;
import java.nio.LongBuffer;
import java.util.Arrays;

/**
 * Proved bounds for the positions of one game, by whole keys of one length: a hash only says where
 * to look. It is split into segments that lock and grow on their own, so threads seldom meet and
 * growing needs little spare memory. An entry is a word of data, and then the key:
 *
 * <pre>
 *   bit   62 . . 56    55 . . 32    31 . . 16    15 . . 0
 *           work      the key's tag    low         high
 * </pre>
 *
 * <p>Work is the logarithm of the nodes that the proof took. It is never zero and comes first, so
 * an empty entry is the least word, and the cheapest proof the next.
 */
public final class TranspositionTable {
  /** With 256 segments, a few threads want the same one less than once in a hundred times. */
  private static final int SEGMENT_BITS = 8;

  /** The entries in a bucket. With short keys they span two cache lines. */
  private static final int WAYS = 4;

  /** A segment that is half full grows by this factor, which keeps the copying cheap. */
  private static final int GROWTH = 4;

  private static final int LEAST_WORK = 1;
  private static final int TAG_MASK = (1 << 24) - 1;

  private final Segment[] segments = new Segment[1 << SEGMENT_BITS];
  private final int segmentWords;

  /** Locking costs a few per cent even when nobody else is there, so a lone thread skips it. */
  private final boolean shared;

  /** Creates an empty table. However small the bound, each segment may hold one bucket. */
  public TranspositionTable(Resources resources) {
    segmentWords = (int) Math.min(1 << 30, (resources.maxBytes() / Long.BYTES) >> SEGMENT_BITS);
    shared = resources.threads() > 1;
    Arrays.setAll(segments, i -> new Segment());
  }

  static long hash(long[] key, int tag) {
    return Hashes.of(key, tag);
  }

  Answer test(long[] key, int tag, long hash, int target) {
    Segment segment = segments[(int) hash & (segments.length - 1)];
    long data = shared ? segment.lockedGet(key, tag, hash) : segment.get(key, tag, hash);
    return data == 0 ? Answer.OPEN : Answer.of(low(data), high(data), target);
  }

  /** Records an answer, with the nodes that it took: the cheapest entry of a bucket goes first. */
  void store(long[] key, int tag, long hash, int target, boolean reached, long nodes) {
    int work = Long.SIZE - Long.numberOfLeadingZeros(nodes + 1);
    long data =
        reached
            ? data(work, tag, target, Scores.LIMIT)
            : data(work, tag, -Scores.LIMIT, target - 1);
    Segment segment = segments[(int) hash & (segments.length - 1)];
    if (shared) {
      segment.lockedPut(key, hash, data);
    } else {
      segment.put(key, hash, data);
    }
  }

  /**
   * Returns up to so many entries, one after another: those whose proofs took the most work, and
   * none that took the least.
   */
  long[] costliest(int most, int keyWords) {
    int stride = keyWords + 1;
    int[] found = new int[Long.SIZE + 1];
    for (Segment segment : segments) {
      for (int at = 0; at < segment.words.length; at += stride) {
        found[work(segment.words[at])]++;
      }
    }
    int[] wanted = new int[found.length];
    int count = 0;
    for (int work = Long.SIZE; work > LEAST_WORK; work--) {
      wanted[work] = Math.min(found[work], most - count);
      count += wanted[work];
    }
    LongBuffer entries = LongBuffer.allocate(count * stride);
    for (Segment segment : segments) {
      for (int at = 0; at < segment.words.length; at += stride) {
        if (wanted[work(segment.words[at])]-- > 0) {
          entries.put(segment.words, at, stride);
        }
      }
    }
    return entries.array();
  }

  /** Takes in another table's {@link #costliest} entries, which cost this one the least work. */
  void addAll(LongBuffer entries, int keyWords) {
    long[] key = new long[keyWords];
    while (entries.hasRemaining()) {
      long data = entries.get();
      entries.get(key);
      long hash = hash(key, tag(data));
      segments[(int) hash & (segments.length - 1)].put(
          key, hash, data(LEAST_WORK, tag(data), low(data), high(data)));
    }
  }

  private static int work(long data) {
    return (int) (data >> 56);
  }

  private static long data(int work, int tag, int low, int high) {
    return ((long) work << 56) | ((long) tag << 32) | ((low & 0xFFFFL) << 16) | (high & 0xFFFF);
  }

  private static int tag(long data) {
    return (int) (data >> 32) & TAG_MASK;
  }

  private static int low(long data) {
    return (short) (data >> 16);
  }

  private static int high(long data) {
    return (short) data;
  }

  /** Returns one of eight bits, by a part of the hash that chooses neither segment nor bucket. */
  private static byte mark(long hash) {
    return (byte) (1 << ((hash >>> SEGMENT_BITS) & 7));
  }

  private static long merge(long a, long b) {
    return data(work(Math.max(a, b)), tag(a), Math.max(low(a), low(b)), Math.min(high(a), high(b)));
  }

  /** Buckets of {@link #WAYS} entries, each filled from the front. */
  private final class Segment {
    private long[] words = {};

    /**
     * For each bucket, the {@link #mark}s of all the keys that it has held. They fit the
     * processor's cache long after the entries do not, and spare most look-ups that would find
     * nothing.
     */
    private byte[] marks = {0};

    private int buckets;
    private int used;

    synchronized long lockedGet(long[] key, int tag, long hash) {
      return get(key, tag, hash);
    }

    synchronized void lockedPut(long[] key, long hash, long data) {
      put(key, hash, data);
    }

    long get(long[] key, int tag, long hash) {
      if ((marks[bucket(hash)] & mark(hash)) == 0) {
        return 0;
      }
      int stride = key.length + 1;
      int first = bucket(hash) * WAYS * stride;
      for (int at = first; at < first + WAYS * stride && words[at] != 0; at += stride) {
        if (holds(at, key, tag)) {
          return words[at];
        }
      }
      return 0;
    }

    void put(long[] key, long hash, long data) {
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
        if (words[at] != 0 && holds(at, key, tag(data))) {
          words[at] = merge(words[at], data);
          return;
        }
        cheapest = words[at] < words[cheapest] ? at : cheapest;
      }
      used += words[cheapest] == 0 ? 1 : 0;
      marks[bucket(hash)] |= mark(hash);
      words[cheapest] = data;
      System.arraycopy(key, 0, words, cheapest + 1, key.length);
    }

    private void grow(int keyWords) {
      int stride = keyWords + 1;
      int most =
          Math.max(1, (int) ((long) segmentWords * Long.BYTES / (WAYS * stride * Long.BYTES + 1)));
      if (buckets == most) {
        return;
      }
      long[] old = words;
      buckets = (int) Math.min(most, Math.max(1, (long) buckets * GROWTH));
      words = new long[buckets * WAYS * stride];
      marks = new byte[buckets];
      used = 0;
      long[] key = new long[keyWords];
      for (int at = 0; at < old.length; at += stride) {
        if (old[at] != 0) {
          System.arraycopy(old, at + 1, key, 0, keyWords);
          insert(key, hash(key, tag(old[at])), old[at]);
        }
      }
    }

    /** Scales the top half of the hash, so the number of buckets need be no power of two. */
    private int bucket(long hash) {
      return (int) (((hash >>> 32) * buckets) >>> 32);
    }

    private boolean holds(int at, long[] key, int tag) {
      for (int i = 0; i < key.length; i++) {
        if (words[at + 1 + i] != key[i]) {
          return false;
        }
      }
      return tag(words[at]) == tag;
    }
  }
}
