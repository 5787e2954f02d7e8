package io.github.ferdos.core;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.FluentIterable;
import io.github.ferdos.core.internal.Text;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A move as typed: its cell may lie off every board, and its colour may be left unsaid. */
record MoveText(int column, int row, @Nullable String colour) {
  private static final Pattern MOVE = Pattern.compile("([a-z])(\\d{1,9})(?:=(w|b|white|black))?");
  private static final Pattern MOVE_NUMBER = Pattern.compile("^(\\d{1,3}(\\)|\\.+|…)|\\.+$|…$)");
  private static final Splitter WORDS =
      Splitter.on(Text.SPACE.or(CharMatcher.anyOf(",;"))).omitEmptyStrings();

  /** Splits moves that are run together, as in {@code h8i9j10}. */
  private static final Splitter JOINTS =
      Splitter.onPattern("(?i)(?<=[a-z]\\d{1,2}|=[wb]|=white|=black)(?=[a-z]\\d)");

  private static final Pattern NUMBER = Pattern.compile("\\d++");
  private static final Pattern SHORT_NUMBER = Pattern.compile("\\d{1,2}");

  /** In {@code 4 4 5.} the last column would be skipped as a move's number. */
  private static final Pattern FULL_STOP = Pattern.compile("[^a-zA-Z]*\\d\\.");

  /** Reads a move in a position. Under gravity a column alone means its lowest empty cell. */
  static @Nullable MoveText read(String text, Position position) {
    int column = columnNamed(text);
    if (column < 0 || !Gravity.holdsIn(position)) {
      return read(text);
    }
    Board board = position.board();
    int empties = column < board.size().columns() ? board.emptiesIn(column) : 0;
    // A full column is refused for its top cell.
    int row = empties == 0 ? board.size().rows() - 1 : Integer.numberOfTrailingZeros(empties);
    return new MoveText(column, row, null);
  }

  /** Returns null if the text is not shaped like a move. */
  static @Nullable MoveText read(String text) {
    Matcher parts = MOVE.matcher(Text.fold(text));
    if (!parts.matches()) {
      return null;
    }
    return new MoveText(
        parts.group(1).charAt(0) - 'a', Integer.parseInt(parts.group(2)) - 1, parts.group(3));
  }

  /** Splits moves that are to be played from a position: under gravity, {@code 4453} is four. */
  static Iterable<String> split(String moves, Position from) {
    return Gravity.holdsIn(from)
        ? splitColumns(moves, from.board().size().columns())
        : split(moves);
  }

  /** Splits a list of moves and drops its move numbers. Lazy, so that an error comes early. */
  static Iterable<String> split(String moves) {
    return FluentIterable.from(WORDS.split(moves))
        .transform(word -> MOVE_NUMBER.matcher(word).replaceFirst(""))
        .filter(word -> !word.isEmpty())
        .transformAndConcat(JOINTS::split);
  }

  /** Returns the column, from 0, that one letter or digit names, or else -1. */
  static int columnNamed(String text) {
    String name = Text.fold(text);
    char sign = name.length() == 1 ? name.charAt(0) : ' ';
    return sign >= 'a' && sign <= 'z' ? sign - 'a' : sign >= '1' && sign <= '9' ? sign - '1' : -1;
  }

  /** Splits a list as {@link #split} does, and each number into its digits. */
  private static Iterable<String> splitColumns(String moves, int columns) {
    if (FULL_STOP.matcher(Text.SPACE.trimFrom(moves)).matches()) {
      throw new NotationException(
          Text.quote(moves) + " may end in a column or in a move's number; remove the last dot");
    }
    FluentIterable<String> words = FluentIterable.from(split(moves));
    boolean mixed = !words.allMatch(word -> SHORT_NUMBER.matcher(word).matches());
    return words.transformAndConcat(
        word -> {
          if (!NUMBER.matcher(word).matches()) {
            return List.of(word);
          }
          if (mixed && SHORT_NUMBER.matcher(word).matches()) {
            throw new NotationException(
                Text.quote(word)
                    + " may be a column, a row, a move's number or a score; write a column as a"
                    + " letter and a move's number with a dot");
          }
          if (IntStream.rangeClosed(10, columns).anyMatch(n -> word.contains(String.valueOf(n)))) {
            throw new NotationException(
                "%s can be read in two ways on a board of %s columns; write them as letters"
                    .formatted(Text.quote(word), columns));
          }
          return Splitter.fixedLength(1).split(word);
        });
  }
}
