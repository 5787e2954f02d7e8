package io.github.ferdos.ai.match;

import static io.github.ferdos.ai.report.Html.escape;
import static java.util.stream.Collectors.joining;

import io.github.ferdos.ai.report.Csv;
import io.github.ferdos.ai.report.Html;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A match's summary, standings and cross-table, to hand to people. Players come in the order of the
 * {@link Results#standings}, and those with equal points share a rank. Their names stay text in
 * both formats. Store either in UTF-8. Thread-safe.
 */
public final class Reports {
  private static final List<String> COUNTS =
      List.of("points", "games", "wins", "losses", "draws", "forfeits");

  private static final String BODY =
      """
      %s<h2>Standings</h2>
      %s<p>A win is one point and a draw a half. Elo is the lead over the opponents met.</p>
      <h2>Cross-table</h2>
      %s<p>A cell gives the wins, losses and draws of its row's player against its column's.</p>
      """;

  private record Row(int rank, String player, Score total) {
    Stream<String> counts() {
      return Stream.of(
              points(total),
              total.games(),
              total.wins(),
              total.losses(),
              total.draws(),
              total.forfeits())
          .map(String::valueOf);
    }
  }

  private Reports() {}

  /**
   * Returns lines of English on the colours and the lengths of the games, and on any early ends,
   * forfeits, repeated games and sequential test. The wording may change.
   */
  public static List<String> summary(Results results) {
    return Remarks.on(results);
  }

  /**
   * Returns one page that loads nothing and runs no script. It has the {@link #summary} and any
   * notes, a paragraph each, and then the tables. The title and the notes are plain text.
   */
  public static String html(Results results, String title, String... notes) {
    List<Row> rows = rows(results);
    String standings =
        table(
            Stream.concat(COUNTS.stream(), Stream.of("Elo (95% interval)")),
            rows,
            row ->
                Stream.concat(
                        row.counts(), Stream.of(row.total.elo().map(Elo::toString).orElse("")))
                    .map(cell -> "<td>" + cell + "</td>"));
    String crossTable =
        table(
            rows.stream().map(Row::player),
            rows,
            row -> rows.stream().map(other -> htmlCell(results.score(row.player, other.player))));
    String paragraphs =
        Stream.concat(summary(results).stream(), Stream.of(notes))
            .map(note -> "<p>" + escape(note) + "</p>\n")
            .collect(joining());
    return Html.page(title, BODY.formatted(paragraphs, standings, crossTable));
  }

  /**
   * Returns one table in the form of RFC 4180. A row has a player's standing, and then its points
   * against each player. An Elo that is infinite or unknown is empty. A name that a spreadsheet
   * would not take for text, such as {@code =1+1} or {@code 007}, gets an apostrophe in front.
   */
  public static String csv(Results results) {
    List<Row> rows = rows(results);
    List<String> cells = new ArrayList<>(List.of("rank", "player"));
    cells.addAll(COUNTS);
    cells.addAll(List.of("elo", "elo low", "elo high"));
    rows.forEach(row -> cells.add(Csv.text(row.player)));
    StringBuilder csv = new StringBuilder(String.join(",", cells)).append("\r\n");
    for (Row row : rows) {
      cells.clear();
      cells.add(Integer.toString(row.rank));
      cells.add(Csv.text(row.player));
      row.counts().forEach(cells::add);
      cells.add(csvElo(row.total, Elo::difference));
      cells.add(csvElo(row.total, Elo::low));
      cells.add(csvElo(row.total, Elo::high));
      for (Row other : rows) {
        Score score = results.score(row.player, other.player);
        cells.add(score.games() == 0 ? "" : points(score));
      }
      csv.append(String.join(",", cells)).append("\r\n");
    }
    return csv.toString();
  }

  private static List<Row> rows(Results results) {
    List<Row> rows = new ArrayList<>();
    for (String player : results.standings()) {
      Score total = results.score(player);
      Row above = rows.isEmpty() ? null : rows.get(rows.size() - 1);
      int rank =
          above != null && above.total.points() == total.points() ? above.rank : rows.size() + 1;
      rows.add(new Row(rank, player, total));
    }
    return rows;
  }

  private static String table(
      Stream<String> headings, List<Row> rows, Function<Row, Stream<String>> cells) {
    StringBuilder html = new StringBuilder("<table>\n<thead><tr><th>rank</th>");
    html.append("<th class=\"name\">player</th>");
    headings.forEach(heading -> html.append("<th>").append(escape(heading)).append("</th>"));
    html.append("</tr></thead>\n<tbody>\n");
    for (Row row : rows) {
      html.append("<tr><td>").append(row.rank).append("</td><th scope=\"row\" class=\"name\">");
      html.append(escape(row.player)).append("</th>");
      cells.apply(row).forEach(html::append);
      html.append("</tr>\n");
    }
    return html.append("</tbody>\n</table>\n").toString();
  }

  private static String htmlCell(Score score) {
    if (score.games() == 0) {
      return "<td></td>";
    }
    long lead = score.wins() - score.losses();
    String style = lead == 0 ? "" : " class=\"" + (lead > 0 ? "won" : "lost") + "\"";
    return "<td%s>%s–%s–%s</td>".formatted(style, score.wins(), score.losses(), score.draws());
  }

  private static String csvElo(Score score, Function<Elo, Double> part) {
    return score.elo().map(part).filter(Double::isFinite).map(Reports::decimal).orElse("");
  }

  private static String points(Score score) {
    return decimal(score.points());
  }

  private static String decimal(double number) {
    return String.format(Locale.ROOT, "%.1f", number);
  }
}
