package io.github.ferdos.app.match;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Longs;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What makes a match the one it is. Every game in a match file carries these in its comment, in a
 * form that all later releases must read.
 *
 * @param budget each move's limits, with the seed of the match
 */
public record Terms(
    Position start, List<Entrant> entrants, int games, int openingPlies, Budget budget) {
  private static final String PREFIX = "match: ";
  private static final String NO_LIMIT = "none";

  long seed() {
    return budget.seed().orElseThrow();
  }

  /** Returns the seed in a game's {@link #mark}, or null if it has none. */
  static @Nullable Long seedOf(GameRecord game) {
    return Longs.tryParse(read(game).getOrDefault("seed", ""));
  }

  /** Returns the game, marked as one of this match's. */
  GameRecord mark(GameRecord game) {
    return game.withComment(PREFIX + Joiner.on(' ').withKeyValueSeparator('=').join(fields()));
  }

  /** Returns a game that bears this match's {@link #mark}, or throws and names the difference. */
  GameRecord check(GameRecord game) {
    Map<String, String> stored = read(game);
    Position theirs = game.position().start();
    checkArgument(theirs.equals(start), "its games are \"%s\", not \"%s\"", theirs, start);
    Map<String, String> ours = fields();
    checkArgument(
        players().equals(stored.get("players")), "it has other players, or in another order");
    ours.forEach(
        (key, value) ->
            checkArgument(
                value.equals(stored.get(key)),
                "it has --%s %s, not %s",
                key,
                stored.get(key),
                value));
    return game;
  }

  private Map<String, String> fields() {
    Map<String, String> fields = new LinkedHashMap<>();
    fields.put("players", players());
    fields.put("games", Integer.toString(games));
    fields.put("opening", Integer.toString(openingPlies));
    fields.put("time", budget.timeLimit().map(time -> time.toMillis() + "ms").orElse(NO_LIMIT));
    fields.put(
        "steps", budget.stepLimit().stream().mapToObj(Long::toString).findAny().orElse(NO_LIMIT));
    fields.put("seed", Long.toString(seed()));
    return fields;
  }

  /** A digest, because thirty names in every game would fill most of the file. */
  private String players() {
    String names = entrants.stream().map(Entrant::name).collect(joining("\n"));
    return Hashing.sha256().hashString(names, UTF_8).toString().substring(0, 12);
  }

  private static Map<String, String> read(GameRecord game) {
    String comment = game.comment();
    checkArgument(comment.startsWith(PREFIX), "it holds a game that no match wrote");
    return Splitter.on(' ').withKeyValueSeparator('=').split(comment.substring(PREFIX.length()));
  }
}
