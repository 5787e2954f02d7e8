package io.github.ferdos.ai.learn;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.io.Closer;
import io.github.ferdos.ai.Network;
import io.github.ferdos.core.Size;
import java.io.Closeable;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Gathers examples, and writes them as a {@code .npz} file for {@code numpy.load}. Its arrays are
 * {@code planes} (uint8), {@code policy}, {@code value}, {@code score} (float32) and {@code game}
 * (int32). The examples wait on disk, at 18 bytes a cell, so its memory is bounded. Equal examples
 * give equal bytes. Not thread-safe.
 */
public final class NpzWriter implements Closeable {
  private static final LocalDateTime NO_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private final Size size;
  private final Closer scratch;
  private final NpyArray planes;
  private final NpyArray policy;
  private final NpyArray value;
  private final NpyArray score;
  private final NpyArray game;
  private long positions;

  private NpzWriter(Size size, Path folder, Closer scratch) throws IOException {
    this.size = size;
    this.scratch = scratch;
    String board = ", " + size.rows() + ", " + size.columns();
    planes = scratch.register(new NpyArray("|u1", Network.PLANES + board, folder));
    policy = scratch.register(new NpyArray("<f4", 2 + board, folder));
    value = scratch.register(new NpyArray("<f4", "", folder));
    score = scratch.register(new NpyArray("<f4", "", folder));
    game = scratch.register(new NpyArray("<i4", "", folder));
  }

  /** Returns an empty writer, which keeps scratch files in a folder until it is closed. */
  public static NpzWriter open(Size size, Path scratchFolder) throws IOException {
    Closer scratch = Closer.create();
    try {
      return new NpzWriter(size, scratchFolder, scratch);
    } catch (IOException e) {
      scratch.close();
      throw e;
    }
  }

  /**
   * Adds an example.
   *
   * @throws IllegalArgumentException if its board has another size
   * @throws UncheckedIOException if the disk fails, after which the writer is of no use
   */
  public void add(Example example) {
    checkArgument(example.size().equals(size), "the board is %s, not %s", example.size(), size);
    float[] marks = example.planes();
    byte[] bytes = new byte[marks.length];
    for (int i = 0; i < marks.length; i++) {
      bytes[i] = (byte) marks[i];
    }
    try {
      planes.add(bytes);
      policy.add(example.policy());
      value.add(example.value());
      score.add(example.score());
      game.add(example.game());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    positions++;
  }

  /** Returns the number of examples so far. */
  public long positions() {
    return positions;
  }

  /** Writes the examples so far, and leaves the stream open. */
  public void writeTo(OutputStream out) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(new KeptOpen(out))) {
      zip.setLevel(Deflater.BEST_SPEED);
      write("planes", planes, zip);
      write("policy", policy, zip);
      write("value", value, zip);
      write("score", score, zip);
      write("game", game, zip);
    }
  }

  private static void write(String name, NpyArray array, ZipOutputStream zip) throws IOException {
    ZipEntry entry = new ZipEntry(name + ".npy");
    entry.setTimeLocal(NO_TIME);
    zip.putNextEntry(entry);
    array.writeTo(zip);
  }

  /** Deletes the scratch files. */
  @Override
  public void close() throws IOException {
    scratch.close();
  }

  private static final class KeptOpen extends FilterOutputStream {
    KeptOpen(OutputStream out) {
      super(out);
    }

    @Override
    public void write(byte[] bytes, int from, int length) throws IOException {
      out.write(bytes, from, length);
    }

    @Override
    public void close() throws IOException {
      flush();
    }
  }
}
