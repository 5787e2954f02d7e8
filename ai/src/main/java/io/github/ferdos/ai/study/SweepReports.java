package io.github.ferdos.ai.study;

import static io.github.ferdos.ai.internal.Table.escape;
import static io.github.ferdos.ai.study.Tally.percent;
import static java.util.Locale.ROOT;

import com.google.common.base.Splitter;
import io.github.ferdos.ai.Value;
import io.github.ferdos.ai.internal.Table;
import io.github.ferdos.ai.internal.Table.Cell;
import io.github.ferdos.ai.study.Sweep.Row;
import io.github.ferdos.core.Colour;
import java.util.Collections;
import java.util.List;

/** A sweep's rows as a spreadsheet and as a page. */
final class SweepReports {
  private static final List<String> FIGURES =
      Splitter.on(' ')
          .splitToList(
              "perfect plies favours steps games white black draws share low high length distinct skill merit");

  private SweepReports() {}

  static String csv(List<Row> rows) {
    Table table = new Table();
    table.add("rank", "variant", "size", FIGURES, "error");
    int rank = 0;
    for (Row row : rows) {
      table.add(
          row.study().isPresent() ? ++rank : "",
          Cell.text(row.variant()),
          row.size().matches("\\d+x\\d+") ? row.size() : Cell.text(row.size()),
          row.study().map(SweepReports::figures).orElse(Collections.nCopies(FIGURES.size(), "")),
          row.error().map(Cell::text).orElse(Cell.of("")));
    }
    return table.csv();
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

  static String html(List<Row> rows) {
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
}
