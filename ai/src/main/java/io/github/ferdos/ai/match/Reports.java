package io.github.ferdos.ai.match;

import static io.github.ferdos.ai.internal.Table.escape;

import com.google.common.collect.Lists;
import io.github.ferdos.ai.internal.Table;
import io.github.ferdos.ai.internal.Table.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.record.GameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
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
    List<Object> counts() {
      return List.of(
          points(total),
          total.games(),
          total.wins(),
          total.losses(),
          total.draws(),
          total.forfeits());
    }
  }

  private Reports() {}

  /**
   * Returns lines of English on the colours and the lengths of the games, and on any early ends,
   * forfeits, repeated games and sequential test. The wording may change.
   */
  public static List<String> summary(Results results) {
    Score white = results.score(Colour.WHITE);
    Score black = results.score(Colour.BLACK);
    List<String> lines = new ArrayList<>();
    lines.add(
        "Colours: White won %s, Black won %s, %s drawn%s"
            .formatted(
                white.wins(),
                black.wins(),
                white.draws(),
                white.elo().map(elo -> "; White's lead in Elo is " + elo).orElse("")));
    int random = results.openings.randomPlies();
    if (random > 0) {
      lines.add(
          ("Openings: the colours' figures come from random openings of %s %s, which can hide a"
                  + " forced win; only a study from the true start says whether the game is fair")
              .formatted(random, random == 1 ? "ply" : "plies"));
    }
    if (results.openings.swapPlies() > 0) {
      lines.add(
          "Pie rule: the chooser took the side that moved first in %s of %s games"
              .formatted(white.swaps() + black.swaps(), results.games()));
    }
    if (results.games() > 0) {
      lines.add(lengths(results));
    }
    long onTime = white.lossesOnTime() + black.lossesOnTime();
    long resigned = white.resignations() + black.resignations();
    if (onTime + resigned > 0) {
      lines.add("Ended early: %s lost on time, %s resigned".formatted(onTime, resigned));
    }
    results
        .firstForfeit()
        .ifPresent(game -> lines.add(forfeits(white.forfeits() + black.forfeits(), game)));
    if (white.isMostlyRepeats()) {
      lines.add(
          "Repeats: only %s of the %s games differ, so any rating or test means little"
              .formatted(white.distinctGames(), white.games()));
    }
    results
        .verdict()
        .ifPresent(
            verdict ->
                lines.add(
                    "%s for %s after %s games"
                        .formatted(verdict, results.firstPlayer(), results.games())));
    return List.copyOf(lines);
  }

  /**
   * Returns one page that loads nothing and runs no script. It has the {@link #summary} and any
   * notes, a paragraph each, and then the tables. The title and the notes are plain text.
   */
  public static String html(Results results, String title, String... notes) {
    List<Row> rows = rows(results);
    Table standings = new Table();
    Table cross = new Table();
    standings.add("rank", Cell.text("player"), COUNTS, "Elo (95% interval)");
    cross.add("rank", Cell.text("player"), Lists.transform(rows, Row::player));
    for (Row row : rows) {
      Cell name = new Cell("", "<th scope=\"row\" class=\"name\">" + escape(row.player) + "</th>");
      standings.add(row.rank, name, row.counts(), row.total.elo().map(Elo::toString).orElse(""));
      cross.add(
          row.rank,
          name,
          Lists.transform(rows, other -> tally(results.score(row.player, other.player))));
    }
    String paragraphs =
        Table.paragraphs(Stream.concat(summary(results).stream(), Stream.of(notes)));
    return Table.page(title, BODY.formatted(paragraphs, standings.html(), cross.html()));
  }

  /**
   * Returns one table in the form of RFC 4180. A row has a player's standing, and then its points
   * against each player. An Elo that is infinite or unknown is empty. A name that a spreadsheet
   * would not take for text, such as {@code =1+1} or {@code 007}, gets an apostrophe in front.
   */
  public static String csv(Results results) {
    List<Row> rows = rows(results);
    Table table = new Table();
    table.add(
        "rank",
        "player",
        COUNTS,
        "elo",
        "elo low",
        "elo high",
        Lists.transform(rows, row -> Cell.text(row.player)));
    for (Row row : rows) {
      List<Score> scores = Lists.transform(rows, other -> results.score(row.player, other.player));
      table.add(
          row.rank,
          Cell.text(row.player),
          row.counts(),
          csvElo(row.total, Elo::difference),
          csvElo(row.total, Elo::low),
          csvElo(row.total, Elo::high),
          Lists.transform(scores, score -> score.games() == 0 ? "" : points(score)));
    }
    return table.csv();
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

  private static Cell tally(Score score) {
    long lead = score.wins() - score.losses();
    String text = "%s–%s–%s".formatted(score.wins(), score.losses(), score.draws());
    return Cell.of(score.games() == 0 ? "" : text, lead == 0 ? "" : lead > 0 ? "won" : "lost");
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

  private static String lengths(Results results) {
    SortedMap<Integer, Long> lengths = results.lengths();
    double plies =
        lengths.entrySet().stream().mapToDouble(n -> (double) n.getKey() * n.getValue()).sum();
    return String.format(
        Locale.ROOT,
        "Lengths: %s to %s plies, %.1f on average",
        lengths.firstKey(),
        lengths.lastKey(),
        plies / results.games());
  }

  private static String forfeits(long count, GameRecord first) {
    return "Forfeits: %s, the first by %s in game %s: %s"
        .formatted(
            count,
            first.player(first.winner().orElseThrow().opposite()),
            first.name(),
            first.forfeitReason().orElseThrow());
  }
}
