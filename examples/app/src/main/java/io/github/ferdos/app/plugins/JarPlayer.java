package io.github.ferdos.app.plugins;

import static io.github.ferdos.app.text.Spaces.SPACE_OR_CONTROL;
import static io.github.ferdos.core.Plugin.key;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.core.Option;
import io.github.ferdos.core.Options;
import io.github.ferdos.core.Position;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A player from a jar, under a name that tells it from every other. */
record JarPlayer(String id, StrategyProvider provider, Path jar) implements StrategyProvider {
  private static final CharMatcher NOT_IN_ID = SPACE_OR_CONTROL.or(CharMatcher.is(':'));

  /** The ways to name a player, shortest first. */
  private static final List<Function<JarPlayer, String>> NAMINGS =
      List.of(
          player -> player.provider.id(),
          player -> stem(player.jar.getFileName()),
          player -> stem(player.jar.getFileName()) + "/" + player.provider.id(),
          player -> stem(player.jar) + "/" + player.provider.id());

  /**
   * Names each player by the first of these that nobody else has or wants: its id, {@code team} for
   * {@code team.jar}, {@code team/ID}, and the jar's whole path with the id.
   */
  static List<JarPlayer> of(List<Jar> jars, List<StrategyProvider> builtIn) {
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
    return List.copyOf(players);
  }

  /** Returns this player with a name, which stays once it has one. */
  private JarPlayer named(Function<JarPlayer, String> naming) {
    return id.isEmpty() ? new JarPlayer(naming.apply(this), provider, jar) : this;
  }

  private static String stem(Path path) {
    return NOT_IN_ID.replaceFrom(path.toString().replaceFirst("(?i)(?<=.)\\.jar$", ""), '-');
  }

  @Override
  public String description() {
    return loader().call(provider::description);
  }

  @Override
  public List<Option<?>> options() {
    return loader().call(provider::options);
  }

  @Override
  public Strategy create(Options options) {
    Strategy strategy = loader().call(() -> provider.create(options));
    return new JarStrategy(requireNonNull(strategy, "no strategy was created"), loader());
  }

  @Override
  public void checkPlayable(Options options, Position start) {
    loader()
        .call(
            () -> {
              provider.checkPlayable(options, start);
              return start;
            });
  }

  private JarLoader loader() {
    return JarLoader.of(provider);
  }
}
