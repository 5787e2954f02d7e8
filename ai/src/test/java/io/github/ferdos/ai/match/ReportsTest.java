package io.github.ferdos.ai.match;

import static io.github.ferdos.ai.match.MatchTest.randomPlayers;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.Mcts;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportsTest {
  private static final Position START = Variants.load().get("normal").start();

  /** The first entrant forfeits all, and between the others White always wins. */
  private static Results league(String name) {
    Match.Builder match = randomPlayers(START).games(2).player("broken", () -> null);
    for (String player : List.of(name, "other")) {
      match.player(player, () -> (position, budget) -> position.legalMoves().get(0));
    }
    return match.build().play();
  }

  @Test
  void aCsvRowHasAStandingAndThePointsAgainstEachPlayer() {
    assertThat(Reports.csv(league("one")).split("\r\n"))
        .containsExactly(
            "rank,player,points,games,wins,losses,draws,forfeits,elo,elo low,elo high,"
                + "\"one\",\"other\",\"broken\"",
            "1,\"one\",3.0,4,3,1,0,0,190.8,-278.3,,,1.0,2.0",
            "1,\"other\",3.0,4,3,1,0,0,190.8,-278.3,,1.0,,2.0",
            "3,\"broken\",0.0,4,0,4,0,4,,,216.2,0.0,0.0,");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          =1+1        | "'=1+1"
          +A1         | "'+A1"
          -2          | "'-2"
          @SUM(A1)    | "'@SUM(A1)"
          007         | "'007"
          TRUE        | "'TRUE"
          mar-1       | "'mar-1"
          a;=1+1      | "a;'=1+1"
          Žofia, "Jr" | "Žofia, ""Jr\"""
          """)
  void aNameStaysTextInASpreadsheet(String name, String cell) {
    assertThat(Reports.csv(league(name)))
        .contains("elo high," + cell + ",", "\n1," + cell + ",3.0,");
  }

  @Test
  void aPageHasBothTablesAndKeepsAllThatItIsGivenAsText() {
    String page = Reports.html(league("<script>%s"), "<b>Cup", "A & <i>B");
    assertThat(page)
        .contains("<h1>&lt;b&gt;Cup</h1>", "<p>A &amp; &lt;i&gt;B</p>")
        .contains("&lt;script&gt;%s</th><td>3.0</td><td>4</td><td>3</td><td>1</td>")
        .contains("&lt;script&gt;%s</th><td></td><td>1–1–0</td><td class=\"won\">2–0–0</td>")
        .doesNotContain("<script", "<b>", "<i>", "http", "src=", "href=");
  }

  @Test
  void aBrokenPlayerIsNotTakenForAWeakOne() {
    Results results =
        randomPlayers(START, "sound")
            .player("broken", Mcts.builder().evaluator(cursor -> 3)::build)
            .games(4)
            .threads(4)
            .build()
            .play();
    assertThat(results).hasToString("sound +4 -0 =0, broken +0 -4 =0 (4 forfeited)");
    assertThat(results.firstForfeit().orElseThrow().name()).isEqualTo("1");
    assertThat(Reports.summary(results))
        .anyMatch(
            line -> line.matches("Forfeits: 4, the first by broken in game 1: .*value 3.0.*"));
  }

  @Test
  void selfPlayShowsTheBalanceAndAnyRepeats() {
    Match.Builder match =
        Match.selfPlay(START, () -> (position, budget) -> position.legalMoves().get(0));
    assertThat(Reports.summary(match.games(6).build().play()))
        .containsExactly(
            "Colours: White won 6, Black won 0, 0 drawn; White's lead in Elo is +inf (-93.6 to +inf)",
            "Lengths: 13 to 13 plies, 13.0 on average",
            "Repeats: only 2 of the 6 games differ, so any rating or test means little");
  }
}
