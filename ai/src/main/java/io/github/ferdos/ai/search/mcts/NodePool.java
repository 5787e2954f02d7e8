package io.github.ferdos.ai.search.mcts;

import java.util.Arrays;

/**
 * A bounded store of {@code int}s, handed out in blocks. It grows a page at a time, so there is
 * never a long copy, and the collector has no object graph to trace.
 */
final class NodePool {
  /** The address of no block. */
  static final int NONE = 0;

  /** A page of 64 KiB holds the widest node, with 1,250 edges. */
  private static final int PAGE_BITS = 14;

  private static final int PAGE = 1 << PAGE_BITS;

  private final int maxPages;
  private int[][] pages = {};
  private int next = NONE + 1;
  private boolean full;

  NodePool(long maxBytes) {
    maxPages = (int) Math.max(1, Math.min(maxBytes / Integer.BYTES, 1 << 30) >> PAGE_BITS);
  }

  /**
   * Returns the address of a block of zeros within one page, or {@link #NONE} if the pool is full.
   */
  int allocate(int length) {
    int page = (next + length - 1) >> PAGE_BITS;
    full = page >= maxPages;
    if (full) {
      return NONE;
    }
    if (page == pages.length) {
      pages = Arrays.copyOf(pages, page + 1);
      pages[page] = new int[PAGE];
    }
    int address = Math.max(next, page << PAGE_BITS);
    next = address + length;
    return address;
  }

  /** Returns whether a block has been refused. */
  boolean isFull() {
    return full;
  }

  int[] page(int address) {
    return pages[address >> PAGE_BITS];
  }

  static int offset(int address) {
    return address & (PAGE - 1);
  }
}
