package io.github.ferdos.ai.match;

import static io.github.ferdos.core.Colour.BLACK;
import static io.github.ferdos.core.Colour.WHITE;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.match.MatchRun.DistinctGames;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.GameRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatchTest {
  private static final Variants VARIANTS = Variants.load();
  private static final Position START = VARIANTS.get("normal").start();

  @Test
  void everyPairingPlaysItsGamesWithAlternatingColours() {
    Match match = randomPlayers(START, "a", "b", "c", "d").games(3).build();
    assertThat(match.totalGames()).isEqualTo(18);
    assertThat(gamesOf(match))
        .map(game -> game.player(WHITE) + game.player(BLACK))
        .containsExactly("ab ba ab ac ca ac ad da ad bc cb bc bd db bd cd dc cd".split(" "));
  }

  @ParameterizedTest
  @ValueSource(strings = {"normal", "handicap", "misere"})
  void gamesDifferYetASeedReplaysThemOnAnyNumberOfThreads(String variant) {
    Match.Builder match =
        randomPlayers(VARIANTS.get(variant).start(), "random").player("mcts", Strategies::mcts);
    List<GameRecord> games = gamesOf(match.games(12).build());
    assertThat(games).map(GameRecord::position).hasSize(12).doesNotHaveDuplicates();
    assertThat(gamesOf(match.threads(5).build())).isEqualTo(games);
    assertThat(gamesOf(match.budget(Budget.steps(20).withSeed(2)).build())).isNotEqualTo(games);
  }

  @Test
  void eachOpeningIsPlayedWithBothColoursAndByEveryPairing() {
    List<List<Move>> openings =
        gamesOf(randomPlayers(START, "a", "b", "c").games(4).openingPlies(12).build()).stream()
            .peek(game -> assertThat(game.position().ply()).isGreaterThan(12))
            .map(game -> game.position().moves().subList(0, 12))
            .toList();
    assertThat(openings.get(0)).isNotEqualTo(openings.get(2));
    for (int i = 0; i < openings.size(); i++) {
      assertThat(openings.get(i)).isEqualTo(openings.get(i % 4 < 2 ? 0 : 2));
    }
  }

  @Test
  void scoresCountTheGamesByColourAndByPair() {
    Position drawish = VARIANTS.get("normal").start(Size.of(4, 3));
    Match match = randomPlayers(drawish, "a", "b").games(101).threads(3).build();
    List<GameRecord> games = gamesOf(match);
    Results results = match.play();
    Score score = results.score("a", "b");
    for (Colour side : Colour.values()) {
      List<Integer> points =
          games.stream().filter(g -> g.player(side).equals("a")).map(MatchTest::pointsOfA).toList();
      assertThat(score.losses(side)).isPositive().isEqualTo(Collections.frequency(points, 0));
      assertThat(score.draws(side)).isPositive().isEqualTo(Collections.frequency(points, 1));
      assertThat(score.wins(side)).isPositive().isEqualTo(Collections.frequency(points, 2));
      assertThat(results.score("b").losses(side.opposite())).isEqualTo(score.wins(side));
    }
    long[] pairs = new long[5];
    for (int i = 0; i < 100; i += 2) {
      pairs[pointsOfA(games.get(i)) + pointsOfA(games.get(i + 1))]++;
    }
    assertThat(score.elo().orElseThrow()).hasToString(Elo.ofPairs(pairs).toString());
    assertThat(score.points() + results.score("b").points()).isEqualTo(101);
    assertThat(score.forfeits()).isZero();
  }

  @Test
  void oneGameIsTooFewForARating() {
    assertThat(randomPlayers(START, "a", "b").games(1).build().play().score("a").elo()).isEmpty();
  }

  @Test
  void standingsPutTheMostPointsFirst() {
    Results results =
        randomPlayers(START, "a", "b")
            .player("greedy", Strategies::greedy)
            .games(10)
            .build()
            .play();
    assertThat(results.standings()).hasSize(3).startsWith("greedy");
    assertThat(results.score("greedy").games()).isEqualTo(20);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> results.score("c"))
        .withMessageContainingAll("\"c\"", "greedy");
  }

  @Test
  void eachGameGetsANewStrategyWhichIsClosedOnce() {
    List<Strategy> closed = new CopyOnWriteArrayList<>();
    class Closing implements Strategy {
      @Override
      public Move choose(Position position, Budget budget) {
        assertThat(closed).doesNotContain(this);
        return position.legalMoves().get(0);
      }

      @Override
      public void close() {
        closed.add(this);
        throw new IllegalStateException("too late to matter");
      }
    }
    Match match = randomPlayers(START, "a").player("b", Closing::new).games(6).threads(2).build();
    assertThat(match.play().score("b").forfeits()).isZero();
    assertThat(closed).hasSize(6).doesNotHaveDuplicates();
  }

  @Property(seed = "1", tries = 20)
  void resumingFromAnyGamesPlaysJustTheOthers(
      @ForAll @IntRange(max = 15) int kept, @ForAll long order) {
    Match match = randomPlayers(START, "a", "b", "c").games(5).openingPlies(2).build();
    List<GameRecord> all = new ArrayList<>();
    Results whole = match.play(all::add);
    Collections.shuffle(all, new Random(order));
    List<GameRecord> rest = new ArrayList<>();
    Results resumed = match.resume(all.subList(0, kept), rest::add);
    assertThat(rest).containsExactlyInAnyOrderElementsOf(all.subList(kept, 15));
    assertThat(resumed.score("a", "c")).isEqualTo(whole.score("a", "c"));
    assertThat(resumed.score("b")).isEqualTo(whole.score("b"));
  }

  @Test
  void resumingRefusesRepeatedAndForeignGames() {
    Match match = randomPlayers(START, "a", "b").games(4).openingPlies(2).build();
    GameRecord game = gamesOf(match).get(0);
    GameRecord unfinished =
        GameRecord.of(game.position().undo()).withPlayer(WHITE, "a").withPlayer(BLACK, "b");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> match.resume(List.of(game, game), any -> {}))
        .withMessage("game 1 comes twice");
    for (String number : List.of("", "0", "2", "3", "5")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> match.resume(List.of(game.withName(number)), any -> {}));
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> match.resume(List.of(unfinished.withName("1")), any -> {}));
  }

  @Test
  void anInterruptEndsTheMatchWithTheResultsSoFar() {
    Match match = randomPlayers(START, "a", "b").games(Integer.MAX_VALUE).threads(2).build();
    Results results = match.play(game -> Thread.currentThread().interrupt());
    assertThat(Thread.interrupted()).isTrue();
    assertThat(results.score("a").games()).isOne();
  }

  @Test
  void aCancelledBudgetEndsTheMatchAndNoGameThatItCutShortCounts() {
    Match.Builder match =
        randomPlayers(START, "random").player("mcts", Strategies::mcts).games(60).threads(3);
    List<GameRecord> whole = gamesOf(match.build());
    LongAdder steps = new LongAdder();
    Budget budget = Budget.steps(20).withSeed(1).withStepCounter(steps);
    match.budget(budget.withCancellation(() -> steps.sum() > 1000));
    assertThat(gamesOf(match.build())).hasSizeBetween(1, 59).isSubsetOf(whole);
    assertThat(match.build().play().games()).isZero();
  }

  @Test
  void aListenerSeesTheRunningResultsAndCanStopTheMatch() {
    List<Results> seen = new ArrayList<>();
    Match match =
        randomPlayers(START, "a", "b")
            .games(Integer.MAX_VALUE)
            .threads(3)
            .listener((game, results) -> seen.add(results) && results.games() < 5)
            .build();
    assertThat(gamesOf(match)).hasSize(5);
    assertThat(seen).map(results -> results.score("a").games()).containsExactly(1L, 2L, 3L, 4L, 5L);
  }

  @Test
  void coloursAndLengthsAreCountedOverTheWholeMatch() {
    Position drawish = VARIANTS.get("normal").start(Size.of(4, 3));
    Match match = randomPlayers(drawish, "a", "b", "c").games(40).threads(3).build();
    List<GameRecord> games = gamesOf(match);
    Results results = match.play();
    List<Integer> whitePoints = games.stream().map(game -> Score.halfPoints(game, WHITE)).toList();
    Score white = results.score(WHITE);
    assertThat(white.wins()).isEqualTo(Collections.frequency(whitePoints, 2));
    assertThat(white.draws()).isEqualTo(Collections.frequency(whitePoints, 1));
    assertThat(results.score(BLACK).wins()).isEqualTo(Collections.frequency(whitePoints, 0));
    long[] pairs = new long[5];
    for (int i = 0; i < games.size(); i += 2) {
      pairs[whitePoints.get(i) + whitePoints.get(i + 1)]++;
    }
    assertThat(white.elo().orElseThrow()).hasToString(Elo.ofPairs(pairs).toString());
    assertThat(results.lengths())
        .isEqualTo(games.stream().collect(groupingBy(game -> game.position().ply(), counting())));
  }

  @Test
  void deterministicPlayersRepeatTwoGamesUnlessTheOpeningsDiffer() {
    Strategy first = (position, budget) -> position.legalMoves().get(0);
    Match.Builder match =
        randomPlayers(START).player("a", () -> first).player("b", () -> first).games(40);
    Score repeated = match.build().play().score("a", "b");
    assertThat(repeated.distinctGames()).isEqualTo(2);
    assertThat(repeated.isMostlyRepeats()).isTrue();
    Score varied = match.openingPlies(4).build().play().score("b", "a");
    assertThat(varied.distinctGames()).isEqualTo(40);
    assertThat(varied.isMostlyRepeats()).isFalse();
  }

  @Test
  void pastItsCapacityTheCountOfDifferentGamesIsCloseAndIgnoresTheirOrder() {
    List<GameRecord> games =
        IntStream.range(0, 8000)
            .mapToObj(i -> GameRecord.of(START).withPlayer(WHITE, "player " + (i % 4000)))
            .toList();
    DistinctGames forwards = new DistinctGames(1000);
    DistinctGames backwards = new DistinctGames(1000);
    games.forEach(forwards::add);
    Lists.reverse(games).forEach(backwards::add);
    assertThat(forwards.count()).isBetween(3600L, 4400L).isEqualTo(backwards.count());
  }

  @Test
  void givenOpeningsArePlayedInTurnWithBothColours() {
    Position moves = START.play("c3 b2");
    Position diagram = START.ruleset().start("x/.o");
    Match.Builder match = randomPlayers(START, "a", "b").games(5).openings(List.of(moves, diagram));
    List<Position> expected = List.of(moves, moves, diagram, diagram, moves);
    List<GameRecord> games = gamesOf(match.build());
    for (int i = 0; i < expected.size(); i++) {
      assertThat(games.get(i).position().toString()).startsWith(expected.get(i) + " ");
      assertThat(match.build().opening(i + 1)).isEqualTo(expected.get(i));
    }
    assertThat(match.openingPlies(1).build().opening(3).undo()).isEqualTo(diagram);
  }

  @Property(seed = "1", tries = 30)
  void shardsShareOutEveryGameOnceAndMergeToTheWhole(
      @ForAll @IntRange(min = 3, max = 9) int games,
      @ForAll @IntRange(min = 1, max = 6) int count) {
    Match.Builder match = randomPlayers(START, "a", "b", "c").games(games).openingPlies(2);
    Match whole = match.build();
    List<GameRecord> all = new ArrayList<>();
    for (int index = count; index >= 1; index--) {
      Match shard = match.shard(index, count).build();
      List<GameRecord> own = gamesOf(shard);
      assertThat(own).isNotEmpty().hasSize(shard.totalGames());
      all.addAll(own);
    }
    assertThat(all).containsExactlyInAnyOrderElementsOf(gamesOf(whole));
    assertThat(whole.merge(all)).usingRecursiveComparison().isEqualTo(whole.play());
  }

  @Test
  void mergingNamesAGameThatIsMissingOrOfAnotherShard() {
    Match.Builder match = randomPlayers(START, "a", "b").games(6);
    Match whole = match.build();
    List<GameRecord> first = gamesOf(match.shard(1, 2).build());
    assertRefused(() -> whole.merge(first), "game 3 is missing");
    assertRefused(() -> match.shard(2, 2).build().merge(first), "game \"1\" is not");
    assertRefused(() -> match.shard(3, 2), "no shard 3 of 2");
    assertRefused(() -> match.shard(1, 4).build(), "too few");
    assertRefused(() -> match.shard(1, 2).budget(Budget.steps(1)).build(), "seed");
  }

  @Test
  void aListenerThatThrowsEndsTheMatch() {
    RuntimeException failure = new IllegalStateException("disk full");
    Match match = randomPlayers(START, "a", "b").games(Integer.MAX_VALUE).build();
    assertThatThrownBy(
            () ->
                match.play(
                    game -> {
                      throw failure;
                    }))
        .isSameAs(failure);
  }

  @Test
  void aMatchThatCannotBePlayedIsRefused() {
    assertRefused(() -> randomPlayers(START, "a").build(), "two players");
    assertRefused(() -> randomPlayers(START, "a", "a"), "\"a\"");
    assertRefused(() -> randomPlayers(START, "two\nlines"), "name");
    assertRefused(() -> randomPlayers(START.play("a1 e5 a2 e4 b1 e3 b2")), "over");
    assertRefused(() -> randomPlayers(START, "a", "b").openingPlies(25).build(), "25 plies");
    assertRefused(() -> randomPlayers(START, "a", "b", "c").games(1 << 30).build(), "more than");
    assertRefused(() -> randomPlayers(START).openings(List.of()), "no opening");
    Position misere = VARIANTS.get("misere").start();
    assertRefused(() -> randomPlayers(START).openings(List.of(misere)), "misere 5x5");
    Position large = VARIANTS.get("normal").start(Size.of(7));
    assertRefused(() -> randomPlayers(large, "a", "b").openingPlies(48).build(), "shorter");
  }

  private static void assertRefused(Runnable action, String words) {
    assertThatIllegalArgumentException().isThrownBy(action::run).withMessageContaining(words);
  }

  private static int pointsOfA(GameRecord game) {
    Optional<String> winner = game.winner().map(game::player);
    return winner.map(name -> name.equals("a") ? 2 : 0).orElse(1);
  }

  static Match.Builder randomPlayers(Position start, String... names) {
    Match.Builder match = Match.builder(start).budget(Budget.steps(20).withSeed(1));
    for (String name : names) {
      match.player(name, Strategies::random);
    }
    return match;
  }

  static List<GameRecord> gamesOf(Match match) {
    List<GameRecord> games = new ArrayList<>();
    match.play(games::add);
    games.sort(comparingInt(game -> Integer.parseInt(game.name())));
    return games;
  }
}
