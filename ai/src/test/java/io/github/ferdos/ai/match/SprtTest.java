package io.github.ferdos.ai.match;

import static io.github.ferdos.ai.match.MatchTest.gamesOf;
import static io.github.ferdos.ai.match.MatchTest.randomPlayers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.google.common.collect.Lists;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.GameRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SprtTest {
  private static final Position START = Variants.load().get("normal").start();

  @Test
  void theRatiosAreThoseThatFastchessPrints() {
    assertThat(Sprt.of(0.5, 2.5).verdict(pairs(223, 9863, 21279, 10037, 246)).llr())
        .isCloseTo(-3.07, within(0.005));
    assertThat(Sprt.of(0, 2).verdict(pairs(871, 26175, 55983, 26678, 821)).llr())
        .isCloseTo(-4.98, within(0.005));
  }

  @Test
  void pairsThatAreAllAlikeDecideOnlyWhenThereAreEnough() {
    Sprt sprt = Sprt.of(0, 10);
    assertThat(sprt.verdict(Score.NONE).llr()).isZero();
    assertThat(sprt.verdict(pairs(0, 0, 0, 0, 90)).isDecided()).isFalse();
    assertThat(sprt.verdict(pairs(0, 0, 0, 0, 110)).isPassed()).isTrue();
    assertThat(sprt.verdict(pairs(0, 0, 90, 0, 0)).isDecided()).isFalse();
    assertThat(sprt.verdict(pairs(0, 0, 110, 0, 0)).isFailed()).isTrue();
    assertThat(sprt.verdict(pairs(0, 0, 0, 0, 200)))
        .hasToString("SPRT 0,10: LLR 5.67 (-2.94 to 2.94), 10 Elo accepted");
  }

  /** In some of the pairs the opening decides, and each player wins once. */
  @ParameterizedTest
  @CsvSource({"0, 0, 0", "60, 0, 0", "0, 0.5, 0", "60, 0.5, 0", "0, 0, 0.2", "60, 0, 0.2"})
  void atEitherHypothesisTheOtherIsAcceptedInAboutOneMatchOfTwenty(
      double truth, double split, double draws) {
    Sprt sprt = Sprt.of(0, 60);
    double wins = ((Elo.toShare(truth) - (split / 2)) / (1 - split)) - (draws / 2);
    SplittableRandom random = new SplittableRandom(1);
    int matches = 500;
    int errors = 0;
    for (int match = 0; match < matches; match++) {
      Score score = Score.NONE;
      while (!sprt.verdict(score).isDecided()) {
        int pair = random.doubles(2).mapToInt(x -> x < wins ? 2 : x < wins + draws ? 1 : 0).sum();
        score = score.withPair(random.nextDouble() < split ? 2 : pair);
      }
      errors += sprt.verdict(score).isPassed() == (truth > 0) ? 0 : 1;
    }
    assertThat(100.0 * errors / matches).isBetween(2.0, 7.0);
  }

  @Test
  void aMatchStopsAtTheSameGameOnAnyNumberOfThreadsAndWhenResumedOrMerged() {
    Sprt sprt = Sprt.of(0, 60);
    Match.Builder match = randomPlayers(START, "a", "b").games(400);
    List<GameRecord> all = gamesOf(match.build());
    Results alone = match.sprt(sprt).build().play();
    int stop = (int) alone.games();
    assertThat(stop).isBetween(10, 398).isEven();
    assertThat(alone.verdict().orElseThrow().isFailed()).isTrue();
    Results justBefore = randomPlayers(START, "a", "b").games(stop - 2).build().play();
    assertThat(sprt.verdict(justBefore.score("a")).isDecided()).isFalse();

    Match threaded = match.threads(7).build();
    List<GameRecord> played = new ArrayList<>();
    assertThat(threaded.play(played::add).score("a")).isEqualTo(alone.score("a"));
    assertThat(played).isEqualTo(all.subList(0, stop));

    played.clear();
    assertThat(threaded.resume(all.subList(3, 400), played::add).score("a"))
        .isEqualTo(alone.score("a"));
    assertThat(played).isEqualTo(all.subList(0, 3));
    assertThat(threaded.merge(Lists.reverse(all)).score("a")).isEqualTo(alone.score("a"));
    Results shard = match.shard(2, 2).build().play();
    assertThat(shard.games()).isEqualTo(200);
    assertThat(shard.verdict()).isEmpty();
  }

  @Test
  void aStrongerPlayerIsAcceptedUnlessTheCapComesFirst() {
    Sprt sprt = Sprt.of(0, 50);
    Match.Builder match =
        randomPlayers(START).player("new", Strategies::greedy).player("old", Strategies::random);
    assertThat(match.sprt(sprt).build().totalGames()).isEqualTo(100_000);
    Results results = match.build().play();
    assertThat(results.verdict().orElseThrow().isPassed()).isTrue();
    assertThat(Reports.html(results, "Test"))
        .contains("50 Elo accepted for new after " + results.games() + " games");
    Results capped = match.games(5).build().play();
    assertThat(capped.games()).isEqualTo(5);
    assertThat(capped.verdict().orElseThrow().toString()).endsWith("undecided");
  }

  @Test
  void aTestThatCannotBeRunIsRefused() {
    for (double elo1 : new double[] {0, -1, 2001, Double.NaN}) {
      assertThatIllegalArgumentException().isThrownBy(() -> Sprt.of(0, elo1));
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> randomPlayers(START, "a", "b", "c").sprt(Sprt.of(0, 5)).build())
        .withMessageContaining("two players, not 3");
  }

  private static Score pairs(int... counts) {
    Score score = Score.NONE;
    for (int halfPoints = 0; halfPoints < counts.length; halfPoints++) {
      for (int i = 0; i < counts[halfPoints]; i++) {
        score = score.withPair(halfPoints);
      }
    }
    return score;
  }
}
