package io.github.ferdos.ai.study;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.math.LongMath;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.core.Option;
import io.github.ferdos.core.Options;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.internal.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every combination of some sizes and options of a variant, to be studied and ranked:
 *
 * <pre>{@code
 * List<Sweep.Row> ranked =
 *     Sweep.of(shapes, "shape=line4")
 *         .vary("size", List.of("5", "6"))
 *         .vary("gravity", List.of("no", "yes"))
 *         .run(Examiner.create(), budget, System.out::println);
 * }</pre>
 *
 * <p>Immutable and thread-safe.
 */
public final class Sweep {
  private static final int MOST_COMBINATIONS = 10_000;
  private static final String SIZE = "size";

  private final Variant variant;
  private final Map<String, String> fixed;
  private final Map<String, List<String>> varied;

  private Sweep(Variant variant, Map<String, String> fixed, Map<String, List<String>> varied) {
    this.variant = variant;
    this.fixed = ImmutableMap.copyOf(fixed);
    this.varied = ImmutableMap.copyOf(varied);
  }

  /**
   * Returns a sweep of one combination: a variant with options such as {@code stones=3}, at its
   * default size. The options need not make a game until others are varied.
   *
   * @throws IllegalArgumentException if an option is unknown, repeated or out of range
   */
  public static Sweep of(Variant variant, String options) {
    String read = Options.parse(variant, options).toString();
    return new Sweep(
        variant,
        Splitter.on(',').omitEmptyStrings().withKeyValueSeparator('=').split(read),
        Map.of());
  }

  /**
   * Returns this sweep with each of these values for {@code size} or for an option, in place of the
   * value that it had. A value that the variant refuses gives rows with an error.
   *
   * @throws IllegalArgumentException if the name is unknown or already varied, a value is blank or
   *     there is none, or there would be more than 10,000 combinations
   */
  public Sweep vary(String name, List<String> values) {
    String key = Text.fold(name);
    List<String> names =
        Stream.concat(Stream.of(SIZE), variant.options().stream().map(Option::name)).toList();
    checkArgument(
        names.contains(key),
        "%s has no %s to vary; choose from %s",
        variant.id(),
        Text.quote(name),
        String.join(", ", names));
    checkArgument(!varied.containsKey(key), "%s is varied twice; list its values once", key);
    List<String> distinct = values.stream().map(Text::fold).distinct().toList();
    checkArgument(!distinct.isEmpty() && !distinct.contains(""), "a value for %s is missing", key);
    checkArgument(
        LongMath.saturatedMultiply(combinations(), distinct.size()) <= MOST_COMBINATIONS,
        "a sweep takes at most 10,000 combinations, and this one has more");
    Map<String, List<String>> more = new LinkedHashMap<>(varied);
    more.put(key, distinct);
    return new Sweep(variant, fixed, more);
  }

  /** Returns the number of combinations. */
  public int combinations() {
    return varied.values().stream().mapToInt(List::size).reduce(1, (a, b) -> a * b);
  }

  /**
   * Studies the combinations one after another, each with the whole budget, and with the last name
   * varying fastest. One that cannot be played stops nothing. If the budget is cancelled or this
   * thread is interrupted, the rest are left out.
   *
   * @param watcher gets each row as it ends
   * @return the rows by their {@linkplain Study#merit merit}, best first, and then the errors
   * @throws IllegalArgumentException if the budget has too few steps for a study
   */
  public List<Row> run(Examiner examiner, Budget budget, Consumer<? super Row> watcher) {
    Examiner.checkSteps(budget);
    List<String> names = List.copyOf(varied.keySet());
    List<Row> rows = new ArrayList<>();
    for (List<String> values : Lists.cartesianProduct(List.copyOf(varied.values()))) {
      if (budget.isCancelled() || Thread.currentThread().isInterrupted()) {
        break;
      }
      Map<String, String> settings = new LinkedHashMap<>(fixed);
      for (int i = 0; i < names.size(); i++) {
        settings.put(names.get(i), values.get(i));
      }
      Row row = study(settings, examiner, budget);
      rows.add(row);
      watcher.accept(row);
    }
    rows.sort(comparingDouble(row -> -row.study().map(Study::merit).orElse(-1.0)));
    return List.copyOf(rows);
  }

  private Row study(Map<String, String> settings, Examiner examiner, Budget budget) {
    String size = settings.getOrDefault(SIZE, variant.defaultSize().toString());
    String options =
        settings.entrySet().stream()
            .filter(setting -> !setting.getKey().equals(SIZE))
            .map(setting -> setting.getKey() + "=" + setting.getValue())
            .collect(joining(","));
    String rules = variant.id() + (options.isEmpty() ? "" : ":" + options);
    try {
      Size board = Size.parse(size);
      size = board.toString();
      Ruleset ruleset = Ruleset.of(variant, options);
      rules = ruleset.toString();
      Position start = ruleset.start(board);
      return Row.of(examiner.study(start, budget));
    } catch (IllegalArgumentException e) {
      return new Row(rules, size, null, Objects.toString(e.getMessage(), e.toString()));
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
      return new Row(rules, size, null, "the rules failed: " + e);
    }
  }

  /**
   * Returns rows as one table in the form of RFC 4180, with the figures of each one's strongest
   * level. Store it in UTF-8. Text that a spreadsheet would misread gets an apostrophe in front.
   */
  public static String csv(List<Row> rows) {
    return SweepReports.csv(rows);
  }

  /**
   * Returns rows as one page that loads nothing and runs no script: a table, and for each game its
   * summary and a chart of White's share against strength. Store it in UTF-8.
   */
  public static String html(List<Row> rows) {
    return SweepReports.html(rows);
  }

  /** One combination, with its study or the reason why it has none. Immutable and thread-safe. */
  public static final class Row {
    private final String variant;
    private final String size;
    private final @Nullable Study study;
    private final @Nullable String error;

    private Row(String variant, String size, @Nullable Study study, @Nullable String error) {
      this.variant = variant;
      this.size = size;
      this.study = study;
      this.error = error;
    }

    /** Returns the row of a study, so that it can be reported. */
    public static Row of(Study study) {
      return new Row(study.variant(), study.size().toString(), study, null);
    }

    /** Returns the variant with its options. */
    public String variant() {
      return variant;
    }

    /** Returns the size, such as {@code 7x6}, or what was given in its place. */
    public String size() {
      return size;
    }

    /** Returns the study, or nothing if there is an {@link #error}. */
    public Optional<Study> study() {
      return Optional.ofNullable(study);
    }

    /** Returns why the combination cannot be played, or nothing if it was studied. */
    public Optional<String> error() {
      return Optional.ofNullable(error);
    }

    /** Returns the game, and its verdict or error. */
    @Override
    public String toString() {
      return study == null
          ? variant + " " + size + " cannot be played: " + error
          : study.toString();
    }
  }
}
