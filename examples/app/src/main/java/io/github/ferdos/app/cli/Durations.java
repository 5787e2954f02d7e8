package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import io.github.ferdos.ai.GameClock;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times as they are typed: {@code 100ms}, {@code 1.5s}, {@code 5m} or {@code 2h}. */
final class Durations {
  private static final Pattern TIME = Pattern.compile("(\\d{1,9}(?:\\.\\d{1,9})?) ?(ms|s|m|h)");
  private static final Map<String, Double> NANOS =
      Map.of("ms", 1e6, "s", 1e9, "m", 60e9, "h", 3600e9);

  private Durations() {}

  /** Reads {@code 10s+100ms}, or {@code 10s} for no increment. */
  static GameClock parseClock(String text) {
    List<String> parts = Splitter.on('+').limit(2).splitToList(text);
    try {
      return GameClock.of(
          parse(parts.get(0)), parts.size() == 1 ? Duration.ZERO : parse(parts.get(1)));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "\"" + text + "\" is not a clock; write 10s+100ms, or 5m", e);
    }
  }

  static Duration parse(String text) {
    Matcher parts = TIME.matcher(text.strip().toLowerCase(Locale.ROOT));
    checkArgument(parts.matches(), "\"%s\" is not a time; write 100ms, 2s or 5m", text);
    double unit = NANOS.getOrDefault(parts.group(2), 0.0);
    return Duration.ofNanos(Math.round(Double.parseDouble(parts.group(1)) * unit));
  }
}
