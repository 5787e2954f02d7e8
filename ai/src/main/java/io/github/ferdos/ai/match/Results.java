package io.github.ferdos.ai.match;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.internal.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/** The scores of a {@link Match}, by the players' names. Immutable and thread-safe. */
public final class Results {
  /** Each player's row and column, in the order of entry. */
  private final ImmutableMap<String, Integer> players;

  /** One more game copies only the rows that it changes, so a listener's view costs little. */
  private final Score[][] scores;

  private final Score white;
  private final Score black;
  private final long[] gamesByLength;

  private Results(
      ImmutableMap<String, Integer> players,
      Score[][] scores,
      Score white,
      Score black,
      long[] gamesByLength) {
    this.players = players;
    this.scores = scores;
    this.white = white;
    this.black = black;
    this.gamesByLength = gamesByLength;
  }

  static Results empty(List<String> players) {
    Score[] row = new Score[players.size()];
    Arrays.fill(row, Score.NONE);
    Score[][] scores = new Score[players.size()][];
    Arrays.fill(scores, row);
    return new Results(
        Maps.toMap(players, players::indexOf), scores, Score.NONE, Score.NONE, new long[0]);
  }

  Results plus(String player, String opponent, Score more) {
    Score[] row = scores[index(player)].clone();
    row[index(opponent)] = score(player, opponent).plus(more);
    Score[][] changed = scores.clone();
    changed[index(player)] = row;
    return new Results(players, changed, white, black, gamesByLength);
  }

  Results plus(Colour side, Score more) {
    return side == Colour.WHITE
        ? new Results(players, scores, white.plus(more), black, gamesByLength)
        : new Results(players, scores, white, black.plus(more), gamesByLength);
  }

  Results plusLength(int plies) {
    long[] changed = Arrays.copyOf(gamesByLength, Math.max(gamesByLength.length, plies + 1));
    changed[plies]++;
    return new Results(players, scores, white, black, changed);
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
   * Returns the score of one colour over the whole match, whoever played it. In self-play, its
   * {@link Score#elo} says how far the game is from balanced.
   */
  public Score scoreOf(Colour side) {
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

  /** Returns the standings in a form such as {@code mcts +61 -37 =2, greedy +37 -61 =2}. */
  @Override
  public String toString() {
    return standings().stream().map(name -> name + " " + score(name)).collect(joining(", "));
  }
}
