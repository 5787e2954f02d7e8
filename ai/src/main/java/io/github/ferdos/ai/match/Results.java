package io.github.ferdos.ai.match;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import io.github.ferdos.ai.match.Schedule.Openings;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.internal.Text;
import io.github.ferdos.core.record.GameRecord;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** The scores of a {@link Match}, by the players' names. Immutable and thread-safe. */
public final class Results {
  /** Each player's row and column, in the order of entry. */
  private final ImmutableMap<String, Integer> players;

  /** One more game copies only the rows that it changes, so a listener's view costs little. */
  private final Score[][] scores;

  private final Score white;
  private final Score black;
  private final long[] gamesByLength;
  private final @Nullable GameRecord firstForfeit;
  private final @Nullable Sprt sprt;
  final Openings openings;

  private Results(
      ImmutableMap<String, Integer> players,
      Score[][] scores,
      Score white,
      Score black,
      long[] gamesByLength,
      @Nullable GameRecord firstForfeit,
      @Nullable Sprt sprt,
      Openings openings) {
    this.players = players;
    this.scores = scores;
    this.white = white;
    this.black = black;
    this.gamesByLength = gamesByLength;
    this.firstForfeit = firstForfeit;
    this.sprt = sprt;
    this.openings = openings;
  }

  static Results empty(Schedule schedule, @Nullable Sprt sprt) {
    List<String> players = schedule.players();
    Score[] row = new Score[players.size()];
    Arrays.fill(row, Score.NONE);
    Score[][] scores = new Score[players.size()][];
    Arrays.fill(scores, row);
    return new Results(
        Maps.toMap(players, players::indexOf),
        scores,
        Score.NONE,
        Score.NONE,
        new long[0],
        null,
        sprt,
        schedule.openings());
  }

  Results plus(String player, String opponent, Score more) {
    Score[] row = scores[index(player)].clone();
    row[index(opponent)] = score(player, opponent).plus(more);
    Score[][] changed = scores.clone();
    changed[index(player)] = row;
    return withScores(changed, white, black);
  }

  Results plus(Colour side, Score more) {
    return side == Colour.WHITE
        ? withScores(scores, white.plus(more), black)
        : withScores(scores, white, black.plus(more));
  }

  /** Adds a game's length and any forfeit, but no score. */
  Results plus(GameRecord game) {
    int plies = game.position().ply();
    long[] lengths = Arrays.copyOf(gamesByLength, Math.max(gamesByLength.length, plies + 1));
    lengths[plies]++;
    boolean first =
        game.forfeitReason().isPresent()
            && (firstForfeit == null
                || Integer.parseInt(game.name()) < Integer.parseInt(firstForfeit.name()));
    return new Results(
        players, scores, white, black, lengths, first ? game : firstForfeit, sprt, openings);
  }

  private Results withScores(Score[][] byPlayer, Score ofWhite, Score ofBlack) {
    return new Results(
        players, byPlayer, ofWhite, ofBlack, gamesByLength, firstForfeit, sprt, openings);
  }

  /** Returns the number of games counted. */
  public long games() {
    return white.games();
  }

  /**
   * Returns a player's score against one opponent.
   *
   * @throws IllegalArgumentException if either is not in the match
   */
  public Score score(String player, String opponent) {
    return scores[index(player)][index(opponent)];
  }

  /**
   * Returns a player's score against all the others.
   *
   * @throws IllegalArgumentException if the player is not in the match
   */
  public Score score(String player) {
    return Arrays.stream(scores[index(player)]).reduce(Score.NONE, Score::plus);
  }

  /**
   * Returns the score of one colour over the whole match, whoever played it. It describes the
   * openings played: random moves can make an unfair game look even.
   */
  public Score score(Colour side) {
    return side == Colour.WHITE ? white : black;
  }

  /** Returns the number of games of each length that occurred, in plies with the opening's. */
  public SortedMap<Integer, Long> lengths() {
    ImmutableSortedMap.Builder<Integer, Long> lengths = ImmutableSortedMap.naturalOrder();
    for (int plies = 0; plies < gamesByLength.length; plies++) {
      if (gamesByLength[plies] > 0) {
        lengths.put(plies, gamesByLength[plies]);
      }
    }
    return lengths.buildOrThrow();
  }

  /**
   * Returns the lowest-numbered game that was forfeited. Its {@link GameRecord#forfeitReason} says
   * what went wrong, such as what a player threw.
   */
  public Optional<GameRecord> firstForfeit() {
    return Optional.ofNullable(firstForfeit);
  }

  /**
   * Returns where the match's {@linkplain Match.Builder#sprt test} stands on the lead of the player
   * that was entered first, or nothing if there is no test or this is a shard.
   */
  public Optional<Sprt.Verdict> verdict() {
    return Optional.ofNullable(sprt).map(test -> test.verdict(score(firstPlayer())));
  }

  String firstPlayer() {
    return players.keySet().asList().get(0);
  }

  /** Returns the players with the most points first, and equals in the order of entry. */
  public List<String> standings() {
    Map<String, Score> totals = Maps.toMap(players.keySet(), this::score);
    return totals.entrySet().stream()
        .sorted(comparingDouble(total -> -total.getValue().points()))
        .map(Map.Entry::getKey)
        .toList();
  }

  private int index(String player) {
    Integer index = players.get(player);
    if (index == null) {
      throw new IllegalArgumentException(Text.quote(player) + " is not among " + players.keySet());
    }
    return index;
  }

  /**
   * Returns the standings in a form such as {@code mcts +61 -37 =2, greedy +37 -61 =2}. {@link
   * Reports#summary} says more.
   */
  @Override
  public String toString() {
    return standings().stream().map(this::standing).collect(joining(", "));
  }

  private String standing(String player) {
    Score score = score(player);
    return player
        + " "
        + score
        + (score.forfeits() == 0 ? "" : " (" + score.forfeits() + " forfeited)");
  }
}
