package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import io.github.ferdos.core.internal.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * One setting that a {@link Plugin} takes. Keep it in a constant, list it in {@link
 * Plugin#options}, and read its value with {@link Options#get}. Stored games leave out options at
 * their defaults, so a variant must never change a default. Immutable and thread-safe.
 *
 * @param <T> the type of its value
 */
public final class Option<T> {
  private static final Pattern WORD = Pattern.compile("[a-z0-9][a-z0-9._-]*");

  private static final String SHAPES = "lineK, a drawing such as xx./.xx, or several joined by +";

  private static final String TEXT = "text";

  private final String name;
  private final T defaultValue;
  private final String range;
  private final Function<String, Optional<T>> reader;

  private Option(String name, T defaultValue, String range, Function<String, Optional<T>> reader) {
    checkWord(name);
    this.name = name;
    this.defaultValue = defaultValue;
    this.range = range;
    this.reader = reader;
    read(defaultValue.toString());
  }

  /** Returns an option that takes a whole number from {@code min} to {@code max}. */
  public static Option<Integer> integer(String name, int defaultValue, int min, int max) {
    return new Option<>(
        name,
        defaultValue,
        "a whole number from " + min + " to " + max,
        text -> Optional.ofNullable(Ints.tryParse(text)).filter(n -> n >= min && n <= max));
  }

  /** Returns an option that takes a number from {@code min} to {@code max}. */
  public static Option<Double> decimal(String name, double defaultValue, double min, double max) {
    return new Option<>(
        name,
        defaultValue,
        "a number from " + min + " to " + max,
        text -> Optional.ofNullable(Doubles.tryParse(text)).filter(n -> n >= min && n <= max));
  }

  /** Returns an option that takes one of a few lower-case words. The first is the default. */
  public static Option<String> choice(String name, String... words) {
    List<String> choices = List.of(words);
    checkArgument(!choices.isEmpty(), "option %s has no choices", name);
    choices.forEach(Option::checkWord);
    return new Option<>(
        name,
        choices.get(0),
        "one of " + String.join(", ", choices),
        text -> Optional.of(text).filter(choices::contains));
  }

  /**
   * Returns an option that takes any text without a comma, such as a file's name. Unlike the
   * others, it keeps capital letters.
   */
  public static Option<String> text(String name, String defaultValue) {
    return new Option<>(name, defaultValue, TEXT, Optional::of);
  }

  /** Returns an option that takes a shape, written as {@link Shape#of} reads it. */
  public static Option<Shape> shape(String name, String defaultShape) {
    return new Option<>(name, Shape.of(defaultShape), SHAPES, text -> Optional.of(Shape.of(text)));
  }

  /** Returns an option that takes the text of a {@link #shape}, or {@code none}, its default. */
  public static Option<String> shapeOrNone(String name) {
    return new Option<>(
        name,
        "none",
        "none, or " + SHAPES,
        text -> Optional.of(text.equals("none") ? text : Shape.of(text).toString()));
  }

  private static void checkWord(String word) {
    checkArgument(WORD.matcher(word).matches(), "%s is not one lower-case word", Text.quote(word));
  }

  /** Returns the name that users type before the equals sign. */
  public String name() {
    return name;
  }

  /** Returns the value used when none is given. */
  public T defaultValue() {
    return defaultValue;
  }

  T read(String text) {
    return reader
        .apply(range.equals(TEXT) ? Text.SPACE.trimFrom(text) : Text.fold(text))
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "option " + name + " must be " + range + ", not " + Text.quote(text)));
  }

  /** Returns a line of help, such as {@code stones: a whole number from 1 to 3, default 2}. */
  @Override
  public String toString() {
    return name + ": " + range + ", default " + defaultValue;
  }
}
