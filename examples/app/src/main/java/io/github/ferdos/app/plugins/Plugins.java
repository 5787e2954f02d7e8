package io.github.ferdos.app.plugins;

import static io.github.ferdos.app.io.Console.SPACE_OR_CONTROL;
import static io.github.ferdos.core.Plugin.key;

import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import io.github.ferdos.ai.Mcts;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.classics.Classics;
import io.github.ferdos.core.Plugin;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The variants and players that a run can use: the built-in ones, and those from jars. Players that
 * share an id go by their jars' names. A variant always keeps its id, because stored games do.
 */
public final class Plugins {
  private final List<Jar> jars;
  private final List<StrategyProvider> jarPlayers;
  private final Variants variants;
  private final Strategies strategies;

  private Plugins(List<Jar> jars) {
    this.jars = jars;
    Strategies builtIn = Strategies.load();
    this.jarPlayers = JarPlayer.of(jars, builtIn.all());
    this.variants = variantsOf(Variants.load(), jars);
    this.strategies = strategiesOf(builtIn, jarPlayers, jars);
  }

  // Both catalogs are made anew. One that was loaded would answer a typo with advice on building
  // jars, which is meant for programs that embed the library.

  /** The classics come last, so that any other variant takes the place of one with its id. */
  private static Variants variantsOf(Variants found, List<Jar> jars) {
    List<Variant> builtIn = found.all().stream().filter(each -> !Classics.contains(each)).toList();
    List<Variant> fromJars = jars.stream().flatMap(jar -> jar.variants().stream()).toList();
    Multiset<String> ids = HashMultiset.create();
    Iterables.concat(builtIn, fromJars).forEach(variant -> ids.add(key(variant.id())));
    Variants variants = Variants.of(builtIn.toArray(Variant[]::new));
    for (Variant variant : fromJars) {
      // A shared id is refused, with a message that must name the variants' own classes.
      boolean shared = ids.count(key(variant.id())) > 1;
      variants = variants.with(shared ? variant : Forwarder.wrap(Variant.class, variant, null));
    }
    for (String failure : allFailures(found.failures(), jars, Jar::variantFailures)) {
      variants = variants.withFailure(failure);
    }
    return Classics.addTo(variants);
  }

  private static Strategies strategiesOf(
      Strategies builtIn, List<StrategyProvider> players, List<Jar> jars) {
    Strategies strategies =
        Strategies.of(
            Stream.concat(builtIn.all().stream(), players.stream())
                .toArray(StrategyProvider[]::new));
    for (String failure : allFailures(builtIn.failures(), jars, Jar::playerFailures)) {
      strategies = strategies.withFailure(failure);
    }
    return strategies;
  }

  private static List<String> allFailures(
      List<String> builtIn, List<Jar> jars, Function<Jar, List<String>> ofJar) {
    return Stream.concat(builtIn.stream(), jars.stream().map(ofJar).flatMap(List::stream)).toList();
  }

  /**
   * Finds the built-in plug-ins and those in these jars, each in a class loader of its own.
   *
   * @throws IllegalArgumentException if a path is neither a plug-in jar nor a folder with jars
   */
  public static Plugins load(List<Path> jarsAndFolders) {
    return new Plugins(Jar.openAll(jarsAndFolders));
  }

  public Variants variants() {
    return variants;
  }

  public Strategies strategies() {
    return strategies;
  }

  /** Returns the names of all the players that came from jars, in the jars' order. */
  public List<String> jarPlayers() {
    return jarPlayers.stream().map(Plugin::id).toList();
  }

  /** Returns the jar files, those in folders included. */
  public List<Path> jarFiles() {
    return jars.stream().map(Jar::path).toList();
  }

  /** Returns whether any variant came from a jar. */
  public boolean hasJarVariants() {
    return jars.stream().anyMatch(jar -> !jar.variants().isEmpty());
  }

  /** Returns the jar that a variant or player came from, or nothing if it is built in. */
  public Optional<Path> jarOf(Plugin plugin) {
    return JarLoader.of(plugin).map(loader -> loader.jar);
  }

  /**
   * Makes a variant's jar, if it has one, the context of this thread and of those that it starts.
   * That only saves time: a search would otherwise switch loaders at every call to the rules.
   */
  public static void preferContextOf(Variant variant) {
    JarLoader.of(variant).ifPresent(Thread.currentThread()::setContextClassLoader);
  }

  /**
   * Returns the {@link Mcts} that a jar's player is, for a caller that needs more than its moves,
   * and makes the jar this thread's context. Any other player is returned as it is.
   */
  public static Strategy revealSearch(Strategy player) {
    if (Forwarder.unwrap(player) instanceof Mcts search) {
      JarLoader.of(player).ifPresent(Thread.currentThread()::setContextClassLoader);
      return search;
    }
    return player;
  }

  /** Returns one line for each jar or provider that could not be loaded. */
  public List<String> failures() {
    return Stream.concat(variants.failures().stream(), strategies.failures().stream())
        .distinct()
        .toList();
  }

  /** A player from a jar, under a name that tells it from every other. */
  private record JarPlayer(String id, StrategyProvider provider, Path jar) {
    private static final CharMatcher NOT_IN_ID = SPACE_OR_CONTROL.or(CharMatcher.is(':'));

    /** The ways to name a player, shortest first. */
    private static final List<Function<JarPlayer, String>> NAMINGS =
        List.of(
            player -> player.provider.id(),
            player -> stem(player.jar.getFileName()),
            player -> stem(player.jar.getFileName()) + "/" + player.provider.id(),
            player -> stem(player.jar) + "/" + player.provider.id());

    /**
     * Names each player by the first of these that nobody else has or wants: its id, {@code team}
     * for {@code team.jar}, {@code team/ID}, and the jar's whole path with the id.
     */
    static List<StrategyProvider> of(List<Jar> jars, List<StrategyProvider> builtIn) {
      List<JarPlayer> players = new ArrayList<>();
      for (Jar jar : jars) {
        jar.players().forEach(provider -> players.add(new JarPlayer("", provider, jar.path())));
      }
      for (Function<JarPlayer, String> naming : NAMINGS) {
        boolean last = naming.equals(Iterables.getLast(NAMINGS));
        Multiset<String> wanted = HashMultiset.create();
        builtIn.forEach(provider -> wanted.add(key(provider.id())));
        players.forEach(player -> wanted.add(key(player.named(naming).id)));
        players.replaceAll(
            player -> {
              JarPlayer named = player.named(naming);
              return wanted.count(key(named.id)) == 1 || last ? named : player;
            });
      }
      return players.stream()
          .map(player -> Forwarder.wrap(StrategyProvider.class, player.provider, player.id))
          .toList();
    }

    /** Returns this player with a name, which stays once it has one. */
    private JarPlayer named(Function<JarPlayer, String> naming) {
      return id.isEmpty() ? new JarPlayer(naming.apply(this), provider, jar) : this;
    }

    private static String stem(Path path) {
      return NOT_IN_ID.replaceFrom(path.toString().replaceFirst("(?i)(?<=.)\\.jar$", ""), '-');
    }
  }
}
