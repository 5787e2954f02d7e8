package io.github.ferdos.app.gtp;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads lines from a peer that may never end one. */
final class Lines {
  static final int MAX_LENGTH = 1 << 16;

  private Lines() {}

  /**
   * Returns a line with spaces for tabs and no other control code, or null at the end of the input.
   * It stops reading, in mid-line, once it has passed {@link #MAX_LENGTH}.
   */
  static @Nullable String read(Reader in) throws IOException {
    StringBuilder line = new StringBuilder();
    while (line.length() <= MAX_LENGTH) {
      int next = in.read();
      if (next < 0 || next == '\n') {
        return next < 0 && line.isEmpty() ? null : line.toString();
      }
      if (next == '\t' || !Character.isISOControl(next)) {
        line.append(next == '\t' ? ' ' : (char) next);
      }
    }
    return line.toString();
  }
}
