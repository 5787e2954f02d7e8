package io.github.ferdos.ai.split;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Longs;
import io.github.ferdos.core.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The text of a job or an answer: its kind and version, a line for each field, and a checksum, by
 * which a file that was cut short or changed on its way is known.
 */
final class Fields {
  private static final Splitter LINES =
      Splitter.on('\n').trimResults(Text.SPACE).omitEmptyStrings();

  private final List<String> lines = new ArrayList<>();

  Fields(String kind) {
    add("ferdos", kind + " 1");
  }

  /** Returns the fields, or nothing if the text is not a whole file of this kind. */
  static Optional<Fields> read(String kind, String text) {
    List<String> lines = LINES.splitToList(text);
    Fields fields = new Fields(kind);
    if (lines.size() < 2 || !lines.get(0).startsWith("ferdos " + kind + " ")) {
      return Optional.empty();
    }
    checkArgument(
        lines.get(0).equals(fields.lines.get(0)),
        "%s is a version that this release does not know",
        Text.quote(lines.get(0)));
    fields.lines.addAll(lines.subList(1, lines.size() - 1));
    return Optional.of(fields).filter(read -> read.lastLine().equals(lines.get(lines.size() - 1)));
  }

  Fields add(String key, Object value) {
    lines.add((key + " " + value).strip());
    return this;
  }

  List<String> all(String key) {
    return lines.stream()
        .filter(line -> line.equals(key) || line.startsWith(key + " "))
        .map(line -> line.substring(key.length()).strip())
        .toList();
  }

  String one(String key) {
    List<String> values = all(key);
    checkArgument(values.size() == 1, "there is not exactly one line \"%s\"", key);
    return values.get(0);
  }

  boolean has(String key) {
    return !all(key).isEmpty();
  }

  long number(String key) {
    String text = one(key);
    Long number = Longs.tryParse(text);
    checkArgument(
        number != null, "the line \"%s\" has %s, not a whole number", key, Text.quote(text));
    return number;
  }

  private String lastLine() {
    int sum = Hashing.crc32().hashString(String.join("\n", lines), UTF_8).asInt();
    return "end %08x".formatted(sum);
  }

  @Override
  public String toString() {
    return String.join("\n", lines) + "\n" + lastLine() + "\n";
  }
}
