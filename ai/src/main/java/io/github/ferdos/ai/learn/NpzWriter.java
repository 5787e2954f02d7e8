package io.github.ferdos.ai.learn;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.io.Closer;
import io.github.ferdos.ai.Network;
import io.github.ferdos.core.Size;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.UUID;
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
    planes = new NpyArray("planes", "|u1", Network.PLANES + board, folder);
    policy = new NpyArray("policy", "<f4", 2 + board, folder);
    value = new NpyArray("value", "<f4", "", folder);
    score = new NpyArray("score", "<f4", "", folder);
    game = new NpyArray("game", "<i4", "", folder);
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
    ZipOutputStream zip = new ZipOutputStream(out);
    zip.setLevel(Deflater.BEST_SPEED);
    for (NpyArray array : List.of(planes, policy, value, score, game)) {
      ZipEntry entry = new ZipEntry(array.name + ".npy");
      entry.setTimeLocal(NO_TIME);
      zip.putNextEntry(entry);
      array.writeTo(zip);
    }
    zip.finish();
    out.flush();
  }

  /** Deletes the scratch files. */
  @Override
  public void close() throws IOException {
    scratch.close();
  }

  /**
   * An array in version 1.0 of NumPy's {@code .npy} format. Its header gives its length, so its
   * rows wait in a scratch file until that is known.
   */
  private final class NpyArray {
    private static final byte[] MAGIC_AND_VERSION = {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0};
    private static final int ALIGNMENT = 64;

    private final String name;
    private final String type;
    private final String rowShape;
    private final FileChannel rows;
    private final OutputStream buffer;

    /**
     * Starts an empty array.
     *
     * @param type such as {@code <f4}
     * @param rowShape the dimensions after the first, such as {@code 2, 7, 7}, or nothing
     */
    NpyArray(String name, String type, String rowShape, Path folder) throws IOException {
      this.name = name;
      this.type = type;
      this.rowShape = rowShape;
      Path file = folder.resolve(".ferdos-" + UUID.randomUUID() + ".tmp");
      rows = scratch.register(FileChannel.open(file, CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE));
      buffer = new BufferedOutputStream(Channels.newOutputStream(rows), 1 << 16);
    }

    void add(int number) throws IOException {
      add(ByteBuffer.allocate(Integer.BYTES).order(LITTLE_ENDIAN).putInt(number).array());
    }

    void add(float... row) throws IOException {
      byte[] bytes = new byte[row.length * Float.BYTES];
      ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN).asFloatBuffer().put(row);
      add(bytes);
    }

    void add(byte[] row) throws IOException {
      buffer.write(row);
    }

    void writeTo(OutputStream out) throws IOException {
      String keys =
          "{'descr': '%s', 'fortran_order': False, 'shape': (%s, %s)}"
              .formatted(type, positions, rowShape);
      int unpadded = MAGIC_AND_VERSION.length + Short.BYTES + keys.length() + 1;
      String header = keys + " ".repeat(Math.floorMod(-unpadded, ALIGNMENT)) + "\n";
      out.write(MAGIC_AND_VERSION);
      out.write(new byte[] {(byte) header.length(), (byte) (header.length() >> Byte.SIZE)});
      out.write(header.getBytes(US_ASCII));
      buffer.flush();
      Channels.newInputStream(rows.position(0)).transferTo(out);
    }
  }
}
