package io.github.ferdos.ai.learn;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.UUID;

/**
 * An array in version 1.0 of NumPy's {@code .npy} format. Its header gives its length, so its rows
 * wait in a scratch file until that is known.
 */
final class NpyArray implements Closeable {
  private static final byte[] MAGIC_AND_VERSION = {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y', 1, 0};
  private static final int ALIGNMENT = 64;

  private final String type;
  private final String rowShape;
  private final FileChannel scratch;
  private final OutputStream buffer;
  private long rows;

  /**
   * Starts an empty array.
   *
   * @param type such as {@code <f4}
   * @param rowShape the dimensions after the first, such as {@code 2, 7, 7}, or nothing
   */
  NpyArray(String type, String rowShape, Path folder) throws IOException {
    this.type = type;
    this.rowShape = rowShape;
    Path file = folder.resolve(".ferdos-" + UUID.randomUUID() + ".tmp");
    scratch = FileChannel.open(file, CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE);
    buffer = new BufferedOutputStream(Channels.newOutputStream(scratch), 1 << 16);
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
    rows++;
  }

  void writeTo(OutputStream out) throws IOException {
    String keys =
        "{'descr': '%s', 'fortran_order': False, 'shape': (%s, %s)}"
            .formatted(type, rows, rowShape);
    int unpadded = MAGIC_AND_VERSION.length + Short.BYTES + keys.length() + 1;
    String header = keys + " ".repeat(Math.floorMod(-unpadded, ALIGNMENT)) + "\n";
    out.write(MAGIC_AND_VERSION);
    out.write(new byte[] {(byte) header.length(), (byte) (header.length() >> Byte.SIZE)});
    out.write(header.getBytes(US_ASCII));
    buffer.flush();
    Channels.newInputStream(scratch.position(0)).transferTo(out);
  }

  @Override
  public void close() throws IOException {
    scratch.close();
  }
}
