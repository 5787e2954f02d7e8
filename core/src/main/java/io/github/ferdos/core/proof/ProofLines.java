package io.github.ferdos.core.proof;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.core.internal.ProofLimits;
import io.github.ferdos.core.internal.Text;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** The lines of a proof that are not blank, read within the limits. */
final class ProofLines {
  private final Reader in;
  private final StringBuilder line = new StringBuilder();
  private long characters;
  private int number;

  ProofLines(Reader in) {
    this.in = new BufferedReader(in);
  }

  /** Returns the number of the latest line. */
  int number() {
    return number;
  }

  /** Returns the next line, trimmed, or null at the end. */
  @Nullable String next() throws IOException {
    for (int c = 0; c >= 0; ) {
      number++;
      line.setLength(0);
      while ((c = in.read()) >= 0 && ++characters <= ProofLimits.CHARACTERS && c != '\n') {
        line.append((char) c);
        checkArgument(line.length() <= ProofLimits.LINE, "line %s is longer than 1 MiB", number);
      }
      checkArgument(characters <= ProofLimits.CHARACTERS, "the proof is longer than 256 MiB");
      String text = Text.SPACE.trimFrom(line);
      if (!text.isEmpty()) {
        return text;
      }
    }
    return null;
  }

  /** Returns the rest of the next line, which must start with these words. */
  String after(String words) throws IOException {
    String text = next();
    checkArgument(
        text != null && text.startsWith(words + " "),
        "not a proof: line %s should start with \"%s\"",
        number,
        words);
    return text.substring(words.length() + 1);
  }
}
