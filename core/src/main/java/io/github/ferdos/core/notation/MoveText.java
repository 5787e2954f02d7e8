package io.github.ferdos.core.notation;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.FluentIterable;
import io.github.ferdos.core.internal.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A move as typed: its cell may lie off every board, and its colour may be left unsaid. */
public record MoveText(int column, int row, @Nullable String colour) {
  private static final Pattern MOVE = Pattern.compile("([a-z])(\\d{1,9})(?:=(w|b|white|black))?");
  private static final Pattern MOVE_NUMBER = Pattern.compile("^(\\d{1,3}(\\)|\\.+|…)|\\.+$|…$)");
  private static final Splitter WORDS =
      Splitter.on(Text.SPACE.or(CharMatcher.anyOf(",;"))).omitEmptyStrings();

  /** Splits moves that are run together, as in {@code h8i9j10}. */
  private static final Splitter JOINTS =
      Splitter.onPattern("(?i)(?<=[a-z]\\d{1,2}|=[wb]|=white|=black)(?=[a-z]\\d)");

  /** Returns null if the text is not shaped like a move. */
  public static @Nullable MoveText read(String text) {
    Matcher parts = MOVE.matcher(Text.fold(text));
    if (!parts.matches()) {
      return null;
    }
    return new MoveText(
        parts.group(1).charAt(0) - 'a', Integer.parseInt(parts.group(2)) - 1, parts.group(3));
  }

  /** Splits a list of moves and drops its move numbers. Lazy, so that an error comes early. */
  public static Iterable<String> split(String moves) {
    return FluentIterable.from(WORDS.split(moves))
        .transform(word -> MOVE_NUMBER.matcher(word).replaceFirst(""))
        .filter(word -> !word.isEmpty())
        .transformAndConcat(JOINTS::split);
  }
}
