package io.github.ferdos.core.internal;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The canonical form under row and column order, by McKay's individualisation and refinement.
 *
 * <p>If {@link LineLabels} tell all unequal columns apart, they give the order. Otherwise each of
 * some tied columns is singled out in turn, and the least of the resulting images wins. Two equal
 * images reveal an automorphism, which spares the branches that it maps onto finished ones; that
 * keeps very symmetric grids quick. The labels are hashes, but they only choose among true images
 * of the grid, so a collision costs time and never exactness.
 */
final class PermutationCanonizer implements Canonizer {
  private static final int NO_JUMP = Integer.MAX_VALUE;

  /** An image's order of columns, and the columns that were singled out to reach it. */
  private record Leaf(int[] order, int[] path) {}

  private final int columns;
  private final int rows;
  private final LineLabels labels;
  private final byte[] transposed;
  private final byte[] best;
  private final byte[] image;
  private final int[] path;
  private final Map<ByteBuffer, Leaf> leaves = new HashMap<>();
  private final List<int[]> automorphisms = new ArrayList<>();
  private boolean found;
  private boolean isTransposed;
  private int @Nullable [] sources;

  PermutationCanonizer(int columns, int rows) {
    this.columns = columns;
    this.rows = rows;
    labels = new LineLabels(columns, rows);
    transposed = new byte[columns * rows];
    best = new byte[columns * rows];
    image = new byte[columns * rows];
    path = new int[columns];
  }

  @Override
  public byte[] canonical(byte[] cells) {
    found = false;
    labels.start(cells);
    int lean = columns == rows ? labels.compareColumnsWithRows() : 1;
    if (lean >= 0) {
      searchAfresh(cells, false);
    }
    if (lean <= 0) {
      for (int column = 0; column < columns; column++) {
        for (int row = 0; row < rows; row++) {
          transposed[row * rows + column] = cells[column * rows + row];
        }
      }
      if (lean == 0) {
        labels.start(transposed);
      } else {
        labels.transpose();
      }
      searchAfresh(transposed, true);
    }
    return best;
  }

  @Override
  public int[] sources(byte[] cells) {
    int[] wanted = new int[cells.length];
    sources = wanted;
    canonical(cells);
    sources = null;
    return wanted;
  }

  private void searchAfresh(byte[] cells, boolean ofTranspose) {
    isTransposed = ofTranspose;
    search(cells, 0);
    leaves.clear();
    automorphisms.clear();
  }

  /** Returns the depth at which the search goes on, if an automorphism lets it skip back. */
  private int search(byte[] cells, int depth) {
    int tied = labels.refine(cells);
    if (tied == 0) {
      return leaf(cells, depth);
    }
    long[] saved = labels.save();
    int done = 0;
    for (int rest = tied; rest != 0; rest &= rest - 1) {
      int column = Integer.numberOfTrailingZeros(rest);
      if ((orbits(done, depth) >> column & 1) == 0) {
        path[depth] = column;
        labels.singleOut(saved, column, depth);
        int jump = search(cells, depth + 1);
        if (jump < depth) {
          return jump;
        }
        done |= 1 << column;
      }
    }
    return NO_JUMP;
  }

  private int leaf(byte[] cells, int depth) {
    labels.arrange(cells, image);
    if (!found || Arrays.compare(image, best) < 0) {
      System.arraycopy(image, 0, best, 0, best.length);
      found = true;
      if (sources != null) {
        labels.writeSources(isTransposed, sources);
      }
    }
    if (depth == 0) {
      return NO_JUMP;
    }
    Leaf leaf = new Leaf(labels.columnOrder(), Arrays.copyOf(path, depth));
    Leaf twin = leaves.putIfAbsent(ByteBuffer.wrap(image.clone()), leaf);
    if (twin == null) {
      return NO_JUMP;
    }
    int[] automorphism = new int[columns];
    for (int i = 0; i < columns; i++) {
      automorphism[twin.order[i]] = leaf.order[i];
    }
    automorphisms.add(automorphism);
    int fork = Arrays.mismatch(twin.path, leaf.path);
    boolean mapsBranch = automorphism[twin.path[fork]] == path[fork] && fixes(automorphism, fork);
    return mapsBranch ? fork : NO_JUMP;
  }

  /** Returns the columns onto which the automorphisms that fix the path so far map these. */
  private int orbits(int start, int depth) {
    int reached = start;
    for (int before = 0; before != reached; ) {
      before = reached;
      for (int[] automorphism : automorphisms) {
        for (int rest = fixes(automorphism, depth) ? reached : 0; rest != 0; rest &= rest - 1) {
          reached |= 1 << automorphism[Integer.numberOfTrailingZeros(rest)];
        }
      }
    }
    return reached;
  }

  private boolean fixes(int[] automorphism, int depth) {
    for (int i = 0; i < depth; i++) {
      if (automorphism[path[i]] != path[i]) {
        return false;
      }
    }
    return true;
  }
}
