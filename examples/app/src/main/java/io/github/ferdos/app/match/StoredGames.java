package io.github.ferdos.app.match;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.AbstractIterator;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.RecordException;
import io.github.ferdos.core.record.RecordReader;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/**
 * Reads a match file's whole games, one at a time, so the file may be of any length. What follows
 * the last one must be the beginning of another, which a kill cut short.
 */
final class StoredGames extends AbstractIterator<GameRecord> {
  private static final int MAX_GAME_BYTES = 1 << 20;
  private static final String BEGINNING = "(;FF[4]CA[UTF-8]AP[Ferdos:";

  private final InputStream in;
  private final RecordReader reader;
  private long end;

  StoredGames(InputStream in, RecordReader reader) {
    this.in = new BufferedInputStream(in);
    this.reader = reader;
  }

  /** Returns the number of bytes up to the closing bracket of the last game read. */
  long end() {
    return end;
  }

  @Override
  protected @Nullable GameRecord computeNext() {
    String text = nextText();
    try {
      return text == null ? endOfData() : reader.read(text);
    } catch (RecordException e) {
      throw new IllegalArgumentException("it holds a faulty game: " + e.getMessage(), e);
    }
  }

  /** Returns the next whole game, or null if there is none. */
  private @Nullable String nextText() {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    boolean inValue = false;
    boolean escaped = false;
    int depth = 0;
    for (int next = read(); next >= 0; next = read()) {
      text.write(next);
      checkArgument(text.size() <= MAX_GAME_BYTES, "it is damaged, or no match wrote it");
      if (inValue) {
        inValue = escaped || next != ']';
        escaped = !escaped && next == '\\';
      } else if (next == '[') {
        inValue = true;
      } else if (next == '(') {
        depth++;
      } else if (next == ')' && --depth == 0) {
        end += text.size();
        return text.toString(UTF_8);
      }
    }
    String rest = text.toString(UTF_8).trim();
    checkArgument(
        BEGINNING.startsWith(rest) || (rest.startsWith(BEGINNING) && !rest.contains("\n(")),
        "it is damaged, or no match wrote it");
    return null;
  }

  private int read() {
    try {
      return in.read();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
