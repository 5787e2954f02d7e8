package io.github.ferdos.app.plugins;

import io.github.ferdos.ai.Strategies;
import io.github.ferdos.core.Plugin;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The variants and players that a run can use: the built-in ones, and those from jars. Players that
 * share an id go by their jars' names. A variant always keeps its id, because stored games do.
 */
public final class Plugins {
  private final List<Jar> jars;
  private final List<JarPlayer> jarPlayers;
  private final Variants variants;
  private final Strategies strategies;

  private Plugins(List<Jar> jars) {
    Variants variants = Variants.load();
    Strategies strategies = Strategies.load();
    jarPlayers = JarPlayer.of(jars, strategies.all());
    for (JarPlayer player : jarPlayers) {
      strategies = strategies.with(player);
    }
    for (Jar jar : jars) {
      for (Variant variant : jar.variants()) {
        variants = variants.with(variant);
      }
      for (String failure : jar.variantFailures()) {
        variants = variants.withFailure(failure);
      }
      for (String failure : jar.playerFailures()) {
        strategies = strategies.withFailure(failure);
      }
    }
    this.jars = jars;
    this.variants = variants;
    this.strategies = strategies;
  }

  /**
   * Finds the built-in plug-ins and those in these jars, each in a class loader of its own.
   *
   * @throws IllegalArgumentException if a path is neither a plug-in jar nor a folder with jars
   */
  public static Plugins load(List<Path> jarsAndFolders) {
    return new Plugins(Jars.open(jarsAndFolders));
  }

  public Variants variants() {
    return variants;
  }

  public Strategies strategies() {
    return strategies;
  }

  /** Returns the names of all the players that came from jars, in the jars' order. */
  public List<String> jarPlayers() {
    return jarPlayers.stream().map(JarPlayer::id).toList();
  }

  /** Returns the jar that a variant or player came from, or nothing if it is built in. */
  public Optional<Path> jarOf(Plugin plugin) {
    return plugin instanceof JarPlayer player
        ? Optional.of(player.jar())
        : jars.stream().filter(jar -> jar.variants().contains(plugin)).map(Jar::path).findFirst();
  }

  /** Returns one line for each jar or provider that could not be loaded. */
  public List<String> failures() {
    return Stream.concat(variants.failures().stream(), strategies.failures().stream())
        .distinct()
        .toList();
  }
}
