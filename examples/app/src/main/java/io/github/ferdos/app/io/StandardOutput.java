package io.github.ferdos.app.io;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/**
 * The process's standard output, on which a failed write ends the command. {@code System.out} and a
 * {@code PrintWriter} both swallow an {@link IOException}, but let an unchecked one through.
 */
final class StandardOutput extends OutputStream {
  private final OutputStream out = new FileOutputStream(FileDescriptor.out);

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    try {
      out.write(bytes, offset, length);
    } catch (IOException e) {
      throw new ExplainedException("cannot write to standard output: " + e.getMessage(), e);
    }
  }
}
