package io.github.ferdos.app.match;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.ferdos.app.io.Console.SPACE_OR_CONTROL;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Longs;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.GameClock;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.match.Match;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.record.GameRecord;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What makes a match the one it is. Every game in a match file carries these in its comment, in a
 * form that all later releases must read.
 *
 * @param budget each move's limits, with the seed of the match
 */
public record MatchSettings(
    Position start,
    List<Entrant> entrants,
    int games,
    OpeningBook book,
    int openingPlies,
    int swapPlies,
    Budget budget,
    Shard shard) {
  static final String NONE = "none";

  /** How the comment of every game in a match file begins. */
  private static final String MATCH_MARK = "match: ";

  /** Left out of a comment where they are {@link #NONE}, as in the files of 0.1.0. */
  private static final Set<String> OPTIONAL = Set.of("clock", "openings", "shard", "swap");

  public MatchSettings withSeed(long seed) {
    return new MatchSettings(
        start, entrants, games, book, openingPlies, swapPlies, budget.withSeed(seed), shard);
  }

  MatchSettings withShard(Shard other) {
    return new MatchSettings(start, entrants, games, book, openingPlies, swapPlies, budget, other);
  }

  long seed() {
    return budget.seed().orElseThrow();
  }

  /** Returns a builder of this match. */
  public Match.Builder builder(Function<Entrant, Supplier<Strategy>> players) {
    Match.Builder match =
        Match.builder(start)
            .games(games)
            .openingPlies(openingPlies)
            .swap(swapPlies)
            .budget(budget)
            .shard(shard.index(), shard.count());
    entrants.forEach(entrant -> match.player(entrant.name(), players.apply(entrant)));
    return book.positions().isEmpty() ? match : match.openings(book.positions());
  }

  /** Returns a builder of this match for stored games alone, which needs none of its players. */
  public Match.Builder builderForMerging() {
    return builder(
        entrant ->
            () -> {
              throw new IllegalStateException("a merge plays no game");
            });
  }

  /** Returns a game that some match has {@linkplain #mark marked}, or throws. */
  static GameRecord checkMarked(GameRecord game) {
    read(game);
    return game;
  }

  /** Returns the seed in a game's {@link #mark}, or null if it has none. */
  static @Nullable Long seedOf(GameRecord game) {
    return Longs.tryParse(read(game).getOrDefault("seed", ""));
  }

  /** Returns the shard in a game's {@link #mark}. */
  static Shard shardOf(GameRecord game) {
    return Shard.parse(read(game).getOrDefault("shard", Shard.WHOLE.toString()));
  }

  /** Returns the game, marked as one of this match's. */
  GameRecord mark(GameRecord game) {
    Map<String, String> written =
        Maps.filterEntries(
            fields(),
            field -> !OPTIONAL.contains(field.getKey()) || !field.getValue().equals(NONE));
    String settings = Joiner.on(' ').withKeyValueSeparator('=').join(written);
    return game.withComment(MATCH_MARK + settings + " rules=" + fingerprint());
  }

  /** Returns a game that bears this match's {@link #mark}, or throws and names the difference. */
  GameRecord check(GameRecord game) {
    Map<String, String> stored = read(game);
    Map<String, String> ours = fields();
    checkArgument(
        book.digest().equals(stored.getOrDefault("openings", NONE)), "it has other --openings");
    // A book's digest covers its starts.
    Position theirs = game.position().start();
    checkArgument(
        !book.positions().isEmpty() || theirs.equals(start),
        "its games are \"%s\", not \"%s\"",
        theirs,
        start);
    // The files of 0.3.0 and earlier have no fingerprint.
    checkArgument(
        fingerprint().equals(stored.getOrDefault("rules", fingerprint())),
        "the rules of \"%s\" have changed since its games were played; restore them, or start a new match",
        start.ruleset());
    checkArgument(
        players().equals(stored.get("players")), "it has other players, or in another order");
    ours.forEach(
        (key, value) -> {
          String found = stored.getOrDefault(key, NONE);
          checkArgument(value.equals(found), "it has --%s %s, not %s", key, found, value);
        });
    return game;
  }

  /** Returns a form such as {@code misere 5x5, seed 1}. */
  String title() {
    return start + ", seed " + seed() + (shard.equals(Shard.WHOLE) ? "" : ", shard " + shard);
  }

  private Map<String, String> fields() {
    Map<String, String> fields = new LinkedHashMap<>();
    fields.put("players", players());
    fields.put("games", Integer.toString(games));
    fields.put("opening", Integer.toString(openingPlies));
    fields.put("time", budget.timeLimit().map(time -> time.toMillis() + "ms").orElse(NONE));
    fields.put(
        "steps", budget.stepLimit().stream().mapToObj(Long::toString).findAny().orElse(NONE));
    fields.put("seed", Long.toString(seed()));
    fields.put("clock", budget.clock().map(MatchSettings::clockText).orElse(NONE));
    fields.put("openings", book.digest());
    fields.put("shard", shard.equals(Shard.WHOLE) ? NONE : shard.toString());
    fields.put("swap", swapPlies == 0 ? NONE : Integer.toString(swapPlies));
    return fields;
  }

  private static String clockText(GameClock clock) {
    return clock.remaining().toMillis() + "ms+" + clock.increment().toMillis() + "ms";
  }

  private String fingerprint() {
    return start.ruleset().fingerprint(start.board().size());
  }

  private String players() {
    return digest(entrants.stream().map(Entrant::name));
  }

  /** A digest, because thirty names in every game would fill most of the file. */
  static String digest(Stream<String> lines) {
    return Hashing.sha256()
        .hashString(lines.collect(joining("\n")), UTF_8)
        .toString()
        .substring(0, 12);
  }

  private static Map<String, String> read(GameRecord game) {
    String comment = game.comment();
    checkArgument(comment.startsWith(MATCH_MARK), "it holds a game that no match wrote");
    return Splitter.on(' ')
        .withKeyValueSeparator('=')
        .split(comment.substring(MATCH_MARK.length()));
  }

  /**
   * A player in a match.
   *
   * @param spec the player as it was typed
   * @param name one line that tells it from the others, such as {@code mcts (2)}
   */
  public record Entrant(String spec, String name) {
    private static final int MAX_PLAYERS = 1000;

    public static List<Entrant> of(List<String> specs) {
      checkArgument(
          specs.size() >= 2,
          "a match needs two players or more: name them, or give --plugin a folder of them");
      checkArgument(specs.size() <= MAX_PLAYERS, "a match takes at most %s players", MAX_PLAYERS);
      List<Entrant> entrants = new ArrayList<>();
      Set<String> names = new HashSet<>();
      for (String spec : specs) {
        String line = SPACE_OR_CONTROL.trimAndCollapseFrom(spec, ' ');
        String name = line;
        for (int copy = 2; !names.add(name); copy++) {
          name = line + " (" + copy + ")";
        }
        entrants.add(new Entrant(spec, name));
      }
      return entrants;
    }
  }

  /** One of a match's disjoint parts, counted from 1. */
  public record Shard(int index, int count) {
    public static final Shard WHOLE = new Shard(1, 1);

    /** A merge keeps every shard's file open. */
    static final int MAX_COUNT = 1000;

    private static final Pattern FORM = Pattern.compile("(\\d{1,9}) ?/ ?(\\d{1,9})");

    public Shard {
      checkArgument(count <= MAX_COUNT, "a match has at most %s shards, not %s", MAX_COUNT, count);
      checkArgument(
          index >= 1 && index <= count, "there is no shard %s/%s; they count from 1", index, count);
    }

    public static Shard parse(String text) {
      Matcher parts = FORM.matcher(text.strip());
      checkArgument(
          parts.matches(), "\"%s\" is not a shard; write 2/8 for the second of eight", text);
      return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    @Override
    public String toString() {
      return index + "/" + count;
    }
  }
}
