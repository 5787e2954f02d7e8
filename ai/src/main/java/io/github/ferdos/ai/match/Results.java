package io.github.ferdos.ai.match;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableTable;
import com.google.common.collect.Table;
import io.github.ferdos.core.internal.Text;
import java.util.List;
import java.util.Objects;

/** The scores of a {@link Match}, by the players' names. Immutable and thread-safe. */
public final class Results {
  private final List<String> players;
  private final ImmutableTable<String, String, Score> scores;

  Results(List<String> players, Table<String, String, Score> scores) {
    this.players = ImmutableList.copyOf(players);
    this.scores = ImmutableTable.copyOf(scores);
  }

  /**
   * Returns a player's score against one opponent.
   *
   * @throws IllegalArgumentException if either is not in the match
   */
  public Score score(String player, String opponent) {
    return Objects.requireNonNullElse(scores.get(known(player), known(opponent)), Score.NONE);
  }

  /**
   * Returns a player's score against all the others.
   *
   * @throws IllegalArgumentException if the player is not in the match
   */
  public Score score(String player) {
    return scores.row(known(player)).values().stream().reduce(Score.NONE, Score::plus);
  }

  /** Returns the players with the most points first, and equals in the order of entry. */
  public List<String> standings() {
    return ImmutableList.sortedCopyOf(comparingDouble(name -> -score(name).points()), players);
  }

  private String known(String player) {
    checkArgument(players.contains(player), "%s is not among %s", Text.quote(player), players);
    return player;
  }

  /** Returns the standings in a form such as {@code mcts +61 -37 =2, greedy +37 -61 =2}. */
  @Override
  public String toString() {
    return standings().stream().map(name -> name + " " + score(name)).collect(joining(", "));
  }
}
