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
import java.util.function.Function;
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

  /** Starts with no games. */
  Results(Schedule schedule, @Nullable Sprt sprt) {
    this.sprt = sprt;
    openings = schedule.openings();
    players = Maps.toMap(schedule.players(), schedule.players()::indexOf);
    Score[] row = new Score[players.size()];
    Arrays.fill(row, Score.NONE);
    scores = new Score[players.size()][];
    Arrays.fill(scores, row);
    white = Score.NONE;
    black = Score.NONE;
    gamesByLength = new long[0];
    firstForfeit = null;
  }

  /** Adds a game to earlier results, given what each side's player and each colour scored. */
  Results(
      Results before,
      GameRecord game,
      Function<Colour, Score> ofPlayers,
      Function<Colour, Score> ofColours) {
    sprt = before.sprt;
    openings = before.openings;
    players = before.players;
    scores = before.scores.clone();
    for (Colour side : Colour.values()) {
      int row = before.index(game.player(side));
      int column = before.index(game.player(side.opposite()));
      scores[row] = scores[row].clone();
      scores[row][column] = scores[row][column].plus(ofPlayers.apply(side));
    }
    white = before.white.plus(ofColours.apply(Colour.WHITE));
    black = before.black.plus(ofColours.apply(Colour.BLACK));
    int plies = game.position().ply();
    gamesByLength =
        Arrays.copyOf(before.gamesByLength, Math.max(before.gamesByLength.length, plies + 1));
    gamesByLength[plies]++;
    GameRecord known = before.firstForfeit;
    boolean first =
        game.forfeitReason().isPresent()
            && (known == null || Integer.parseInt(game.name()) < Integer.parseInt(known.name()));
    firstForfeit = first ? game : known;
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
