package io.github.ferdos.core.notation;

import com.google.common.base.Splitter;
import com.google.common.collect.FluentIterable;
import io.github.ferdos.core.internal.Text;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Moves under gravity, where a column is enough: {@code d}, or {@code 4453} for d, d, e, c. */
public final class ColumnText {
  private static final Pattern NUMBER = Pattern.compile("\\d++");
  private static final Pattern SHORT_NUMBER = Pattern.compile("\\d{1,2}");

  /** In {@code 4 4 5.} the last column would be skipped as a move's number. */
  private static final Pattern FULL_STOP = Pattern.compile("[^a-zA-Z]*\\d\\.");

  private ColumnText() {}

  /** Returns the column, from 0, that one letter or digit names, or else -1. */
  public static int read(String text) {
    String name = Text.fold(text);
    char sign = name.length() == 1 ? name.charAt(0) : ' ';
    return sign >= 'a' && sign <= 'z' ? sign - 'a' : sign >= '1' && sign <= '9' ? sign - '1' : -1;
  }

  /**
   * Splits a list as {@link MoveText#split} does, and each number into its digits.
   *
   * @param fault makes the exception for a number that may mean something else
   */
  public static Iterable<String> split(
      String moves, int columns, Function<String, RuntimeException> fault) {
    if (FULL_STOP.matcher(Text.SPACE.trimFrom(moves)).matches()) {
      throw fault.apply(
          Text.quote(moves) + " may end in a column or in a move's number; remove the last dot");
    }
    FluentIterable<String> words = FluentIterable.from(MoveText.split(moves));
    boolean mixed = !words.allMatch(word -> SHORT_NUMBER.matcher(word).matches());
    return words.transformAndConcat(
        word -> {
          if (!NUMBER.matcher(word).matches()) {
            return List.of(word);
          }
          if (mixed && SHORT_NUMBER.matcher(word).matches()) {
            throw fault.apply(
                Text.quote(word)
                    + " may be a column, a row, a move's number or a score; write a column as a"
                    + " letter and a move's number with a dot");
          }
          if (IntStream.rangeClosed(10, columns).anyMatch(n -> word.contains(String.valueOf(n)))) {
            throw fault.apply(
                "%s can be read in two ways on a board of %s columns; write them as letters"
                    .formatted(Text.quote(word), columns));
          }
          return Splitter.fixedLength(1).split(word);
        });
  }
}
