package io.github.ferdos.ai.study;

import static io.github.ferdos.ai.report.Html.escape;
import static io.github.ferdos.ai.study.Tally.percent;
import static java.util.Locale.ROOT;
import static java.util.stream.Collectors.joining;

import io.github.ferdos.ai.Value;
import io.github.ferdos.ai.report.Csv;
import io.github.ferdos.ai.report.Html;
import io.github.ferdos.ai.study.Sweep.Row;
import io.github.ferdos.core.Colour;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** A sweep's rows as a spreadsheet and as a page. */
final class SweepReports {
  private static final List<String> FIGURES =
      List.of(
          "perfect",
          "plies",
          "favours",
          "steps",
          "games",
          "white",
          "black",
          "draws",
          "share",
          "low",
          "high",
          "length",
          "distinct",
          "skill",
          "merit");

  private static final String TABLE_HEAD =
      """
      <table>
      <thead><tr><th>rank</th><th class="name">game</th><th>perfect play</th><th>favours</th>\
      <th>White's share (95% interval)</th><th>drawn</th><th>skill</th><th>merit</th></tr></thead>
      <tbody>
      """;

  private SweepReports() {}

  static String csv(List<Row> rows) {
    StringBuilder csv = new StringBuilder("rank,variant,size,");
    csv.append(String.join(",", FIGURES)).append(",error\r\n");
    int rank = 0;
    for (Row row : rows) {
      List<String> figures =
          row.study().map(SweepReports::figures).orElse(Collections.nCopies(FIGURES.size(), ""));
      csv.append(
          String.join(
              ",",
              row.study().isPresent() ? Integer.toString(++rank) : "",
              Csv.text(row.variant()),
              row.size().matches("\\d+x\\d+") ? row.size() : Csv.text(row.size()),
              String.join(",", figures),
              row.error().map(Csv::text).orElse("")));
      csv.append("\r\n");
    }
    return csv.toString();
  }

  private static List<String> figures(Study study) {
    Value perfect = study.perfect();
    Tally top = study.strongest();
    return Stream.of(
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
            decimal(top, study.merit()))
        .map(String::valueOf)
        .toList();
  }

  private static String decimal(Tally source, double figure) {
    return source.games() == 0 ? "" : String.format(ROOT, "%.3f", figure);
  }

  static String html(List<Row> rows) {
    StringBuilder table = new StringBuilder("<h2>Ranking</h2>\n").append(TABLE_HEAD);
    StringBuilder sections = new StringBuilder();
    int rank = 0;
    for (Row row : rows) {
      Study study = row.study().orElse(null);
      if (study == null) {
        table.append(
            "<tr><td></td><td class=\"name\">%s</td><td class=\"name\" colspan=\"6\">%s</td></tr>\n"
                .formatted(
                    escape(row.variant() + " " + row.size()), escape(row.error().orElseThrow())));
      } else {
        table.append(tableRow(++rank, study));
        sections.append("<h2 id=\"game%s\">%s</h2>\n".formatted(rank, escape(study.game())));
        study.summary().forEach(line -> sections.append("<p>" + escape(line) + "</p>\n"));
        sections.append(Chart.of(study.levels()));
      }
    }
    return Html.page("Is the game fair?", table + "</tbody>\n</table>\n" + sections);
  }

  private static String tableRow(int rank, Study study) {
    Tally top = study.strongest();
    String cells =
        Stream.of(
                study.perfect(),
                study.favours(),
                top,
                top.games() == 0 ? "" : percent(top.drawRate()),
                study.skill().games() == 0 ? "" : percent(study.skill().share()),
                decimal(top, study.merit()))
            .map(cell -> "<td>" + cell + "</td>")
            .collect(joining());
    return "<tr><td>%1$s</td><td class=\"name\"><a href=\"#game%1$s\">%2$s</a></td>%3$s</tr>\n"
        .formatted(rank, escape(study.game()), cells);
  }
}
