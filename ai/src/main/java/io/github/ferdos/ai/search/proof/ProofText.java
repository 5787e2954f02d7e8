package io.github.ferdos.ai.search.proof;

import io.github.ferdos.core.Position;
import io.github.ferdos.core.internal.ProofLimits;
import io.github.ferdos.core.proof.ProofException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;

/** A proof's lines and the numbers of its entries, kept within the limits of the format. */
final class ProofText {
  /** The entries may take one of so many equal parts of the heap. The solver needs room too. */
  private static final int HEAP_SHARES = 4;

  private final Position start;
  private final long heap;
  private final Appendable out;
  private long characters;
  private int entries;

  ProofText(Position start, long heap, Appendable out) {
    this.heap = heap;
    this.start = start;
    this.out = out;
  }

  int entries() {
    return entries;
  }

  /** Returns the number for one more entry. */
  int newEntry() {
    if (entries == ProofLimits.ENTRIES) {
      throw new ProofException(start, "it would pass the limit of a million entries");
    }
    // The writer keeps an entry's key and the sources of its cells, in a map.
    long needed = HEAP_SHARES * (150 + 9L * start.board().size().area() / 2);
    if (entries * needed > heap) {
      throw new ProofException(
          start,
          String.format(
              Locale.ROOT,
              "it has outgrown the heap at %,d entries; with -Xmx%dm Java has room for a million, which is the limit",
              entries,
              (ProofLimits.ENTRIES * needed >> 20) * 9 / 8));
    }
    return ++entries;
  }

  void print(String line) {
    characters += line.length() + 1;
    if (characters > ProofLimits.CHARACTERS || line.length() > ProofLimits.LINE) {
      throw new ProofException(start, "it would pass the limit of 256 MiB, or of 1 MiB a line");
    }
    try {
      out.append(line).append('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Returns the transform that takes one board to another, or no text if that moves nothing. Each
   * array has, for each cell of their common canonical form, the board's cell that it comes from.
   */
  String transform(int[] from, int[] to) {
    int rows = start.board().size().rows();
    int[] image = new int[from.length];
    boolean moves = false;
    for (int cell = 0; cell < from.length; cell++) {
      image[from[cell]] = to[cell];
      moves |= from[cell] != to[cell];
    }
    // Every symmetry keeps lines whole, so the first row and column say where the others go.
    boolean transposes = image[0] / rows != image[1] / rows;
    StringBuilder text = new StringBuilder("/");
    for (int cell = 0; cell < image.length; cell += rows) {
      text.append((char) ('a' + (transposes ? image[cell] % rows : image[cell] / rows)));
    }
    text.append('/');
    for (int cell = 0; cell < rows; cell++) {
      text.append((char) ('a' + (transposes ? image[cell] / rows : image[cell] % rows)));
    }
    return moves ? text + (transposes ? "/t" : "") : "";
  }
}
