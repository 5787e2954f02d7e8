package io.github.ferdos.ai.study;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.ferdos.ai.internal.Table.escape;
import static io.github.ferdos.ai.study.Tally.percent;
import static java.util.Comparator.comparingDouble;
import static java.util.Locale.ROOT;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.math.LongMath;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Value;
import io.github.ferdos.ai.internal.Table;
import io.github.ferdos.ai.internal.Table.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Option;
import io.github.ferdos.core.Options;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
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
  private static final List<String> FIGURES =
      Splitter.on(' ')
          .splitToList(
              "perfect plies favours steps games white black draws share low high length distinct skill merit");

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
    Table table = new Table();
    table.add("rank", "variant", "size", FIGURES, "error");
    int rank = 0;
    for (Row row : rows) {
      table.add(
          row.study().isPresent() ? ++rank : "",
          Cell.text(row.variant()),
          row.size().matches("\\d+x\\d+") ? row.size() : Cell.text(row.size()),
          row.study().map(Sweep::figures).orElse(Collections.nCopies(FIGURES.size(), "")),
          row.error().map(Cell::text).orElse(Cell.of("")));
    }
    return table.csv();
  }

  /**
   * Returns rows as one page that loads nothing and runs no script: a table, and for each game its
   * summary and a chart of White's share against strength. Store it in UTF-8.
   */
  public static String html(List<Row> rows) {
    Table table = new Table();
    table.add(
        "rank",
        Cell.text("game"),
        "perfect play",
        "favours",
        "White's share (95% interval)",
        "drawn",
        "skill",
        "merit");
    StringBuilder sections = new StringBuilder();
    int rank = 0;
    for (Row row : rows) {
      Study study = row.study().orElse(null);
      if (study == null) {
        String error = escape(row.error().orElseThrow());
        table.add(
            "",
            Cell.text(row.variant() + " " + row.size()),
            new Cell("", "<td class=\"name\" colspan=\"6\">" + error + "</td>"));
        continue;
      }
      Tally top = study.strongest();
      String game = escape(study.game());
      table.add(
          ++rank,
          new Cell("", "<td class=\"name\"><a href=\"#game%s\">%s</a></td>".formatted(rank, game)),
          study.perfect(),
          study.favours(),
          top,
          top.games() == 0 ? "" : percent(top.drawRate()),
          study.skill().games() == 0 ? "" : percent(study.skill().share()),
          decimal(top, study.merit()));
      sections.append("<h2 id=\"game%s\">%s</h2>\n".formatted(rank, game));
      sections.append(Table.paragraphs(study.summary().stream())).append(Chart.of(study.levels()));
    }
    return Table.page("Is the game fair?", "<h2>Ranking</h2>\n" + table.html() + sections);
  }

  private static List<Object> figures(Study study) {
    Value perfect = study.perfect();
    Tally top = study.strongest();
    return List.of(
        perfect.winner().map(Colour::toString).orElse(perfect.toString()),
        perfect.plies().isPresent() ? perfect.plies().getAsInt() : "",
        study.favours(),
        top.steps(),
        top.games(),
        top.wins(),
        top.losses(),
        top.draws(),
        decimal(top, top.share()),
        decimal(top, top.low()),
        decimal(top, top.high()),
        decimal(top, top.meanPlies()),
        top.distinctGames(),
        decimal(study.skill(), study.skill().share()),
        decimal(top, study.merit()));
  }

  private static String decimal(Tally source, double figure) {
    return source.games() == 0 ? "" : String.format(ROOT, "%.3f", figure);
  }

  /** White's share against strength, with its intervals, as SVG for a page. */
  private static final class Chart {
    private static final int LEFT = 60;
    private static final int WIDTH = 480;
    private static final int TOP = 10;
    private static final int HEIGHT = 200;

    private static final String FRAME =
        """
      <svg viewBox="0 0 550 255" width="550" role="img" font-size="12" fill="currentColor" \
      text-anchor="middle">
      <title>White's share of the points against strength</title>
      <rect x="60" y="90" width="480" height="40" fill="#2a53"/>
      <path d="M60 10v200h480M60 110h480" fill="none" stroke="#888"/>
      <text x="40" y="14">100%</text><text x="40" y="114">50%</text><text x="40" y="214">0%</text>
      <text transform="translate(12 110) rotate(-90)">White's share</text>
      <text x="300" y="248">strength, in steps for each move</text>
      """;

    private Chart() {}

    /** Each level has four times the steps of the last, so even spaces make a logarithmic scale. */
    static String of(List<Tally> levels) {
      StringBuilder marks = new StringBuilder();
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < levels.size(); i++) {
        Tally level = levels.get(i);
        int x = LEFT + (WIDTH * ((2 * i) + 1) / (2 * levels.size()));
        marks.append(
            String.format(ROOT, "<text x=\"%d\" y=\"228\">%,d</text>\n", x, level.steps()));
        if (level.games() > 0) {
          line.append(x).append(',').append(y(level.share())).append(' ');
          marks.append(
              String.format(
                  ROOT,
                  "<path d=\"M%1$d %2$dV%3$d\" stroke=\"#37c\"/><circle cx=\"%1$d\" cy=\"%4$d\""
                      + " r=\"4\" fill=\"#37c\"><title>%5$s; games: %6$d</title></circle>\n",
                  x,
                  y(level.low()),
                  y(level.high()),
                  y(level.share()),
                  level,
                  level.games()));
        }
      }
      return FRAME
          + "<polyline points=\"%s\" fill=\"none\" stroke=\"#37c\"/>".formatted(line)
          + marks
          + "</svg>\n";
    }

    private static long y(double share) {
      return TOP + Math.round(HEIGHT * (1 - share));
    }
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
