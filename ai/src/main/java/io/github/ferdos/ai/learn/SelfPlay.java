package io.github.ferdos.ai.learn;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import io.github.ferdos.ai.Analysis;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Mcts;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.search.InOrder;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Transform;
import io.github.ferdos.core.internal.GridMaps;
import io.github.ferdos.core.internal.Hashes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Plays a player against itself, and makes an {@link Example} of every position in which it moved.
 *
 * <p>An {@link Mcts} searches with noise at the root, and its move is drawn from its {@linkplain
 * Analysis#policy policy}. If it has a network, as many games as a batch holds are played side by
 * side. Any other player's policy is its move, and its score is the game's result.
 *
 * <p>Under a seed and a step limit the examples repeat, on any number of threads. Immutable and
 * thread-safe.
 */
public final class SelfPlay {
  private final Position start;
  private final Supplier<? extends Strategy> players;
  private final double noise;
  private final double temperature;
  private final int openingPlies;
  private final int symmetries;
  private final int threads;

  private SelfPlay(Builder builder) {
    start = builder.start;
    players = builder.players;
    noise = builder.noise;
    temperature = builder.temperature;
    openingPlies = builder.openingPlies;
    symmetries = builder.symmetries;
    threads = builder.threads;
  }

  /**
   * Returns a builder for games from a position.
   *
   * @param players is called from any thread, and each player that it makes is closed after use
   * @throws IllegalArgumentException if the game is over
   */
  public static Builder builder(Position start, Supplier<? extends Strategy> players) {
    checkArgument(!start.isOver(), "the game is over, so there is no move: %s", start);
    return new Builder(start, requireNonNull(players));
  }

  /**
   * Plays games, and hands over their examples in order, on the calling thread. Its memory does not
   * grow with their number. Cancelled or interrupted, it drops the unfinished ones.
   *
   * @param budget is for each move
   * @return the number of games that it handed over
   */
  public int play(int games, Budget budget, Consumer<? super Example> taker) {
    checkArgument(games >= 0, "games cannot be negative: %s", games);
    SplittableRandom seeds =
        budget.seed().isPresent()
            ? new SplittableRandom(Hashes.mix(budget.seed().getAsLong()))
            : new SplittableRandom();
    Iterator<Game> unplayed =
        Iterators.transform(
            IntStream.range(0, games).iterator(),
            number -> new Game(number, start, openingPlies, seeds.nextLong()));
    Augmentation augmentation = new Augmentation(start);
    Thread caller = Thread.currentThread();
    AtomicInteger played = new AtomicInteger();
    // A network's rounding may depend on its batch, so the groups do not depend on the threads.
    InOrder.run(
        Iterators.partition(unplayed, gamesAtOnce()),
        threads,
        () -> budget.isCancelled() || caller.isInterrupted(),
        (group, stop) -> playOut(group, budget.withCancellation(stop)),
        group -> {
          group.forEach(game -> handOver(game, augmentation, taker));
          played.addAndGet(group.size());
          return true;
        });
    return played.get();
  }

  private int gamesAtOnce() {
    try (Strategy player = players.get()) {
      return player instanceof Mcts search ? search.batchSize() : 1;
    }
  }

  private List<Game> playOut(List<Game> group, Budget budget) {
    List<Game> going = new ArrayList<>(group);
    SplittableRandom seeds = new SplittableRandom(group.get(0).random.nextLong());
    try (Strategy player = players.get()) {
      while (!going.isEmpty() && !budget.isCancelled()) {
        move(player, going, budget.withSeed(seeds.nextLong()));
        going.removeIf(game -> game.position.isOver());
      }
    }
    return group;
  }

  private void move(Strategy player, List<Game> games, Budget budget) {
    if (player instanceof Mcts search) {
      List<Analysis> found =
          search.explore(Lists.transform(games, game -> game.position), budget, noise);
      for (int i = 0; i < games.size(); i++) {
        games.get(i).play(found.get(i), temperature);
      }
    } else {
      games.forEach(game -> game.play(player.choose(game.position, budget)));
    }
  }

  private void handOver(Game game, Augmentation augmentation, Consumer<? super Example> taker) {
    for (Game.Ply ply : game.plies) {
      Example example = game.example(ply);
      for (Transform form : augmentation.draw(symmetries, game.random)) {
        taker.accept(example.transformed(form));
      }
    }
  }

  /** Sets the options of self-play. Not thread-safe. */
  public static final class Builder {
    private final Position start;
    private final Supplier<? extends Strategy> players;
    private double noise = 0.25;
    private double temperature = 1;
    private int openingPlies;
    private int symmetries = 1;
    private int threads = 1;

    private Builder(Position start, Supplier<? extends Strategy> players) {
      this.start = start;
      this.players = players;
    }

    /** Sets the share of the root's priors that is Dirichlet noise; by default a quarter. */
    public Builder noise(double share) {
      checkArgument(share >= 0 && share <= 1, "the noise must be 0 to 1, not %s", share);
      noise = share;
      return this;
    }

    /**
     * Sets the temperature of the first move. At 1, the default, a move is drawn by its share of
     * the policy, and at 0 only the largest share is played. It halves every √cells plies.
     */
    public Builder temperature(double first) {
      checkArgument(first >= 0 && first <= 100, "the temperature must be 0 to 100, not %s", first);
      temperature = first;
      return this;
    }

    /** Starts each game after 0 to so many random plies, which give no examples; by default 0. */
    public Builder openingPlies(int most) {
      checkArgument(most >= 0, "an opening cannot have %s plies", most);
      openingPlies = Math.min(most, start.board().size().area());
      return this;
    }

    /**
     * Gives each example in this many forms, or as many as the rules' symmetry has; by default 1.
     * The first is the position as played, and the others, which follow it, are drawn at random.
     */
    public Builder symmetries(int most) {
      checkArgument(most >= 1 && most <= 1024, "symmetries must be 1 to 1024, not %s", most);
      symmetries = most;
      return this;
    }

    /** Sets how many threads play; by default 1. */
    public Builder threads(int count) {
      checkArgument(count >= 1, "threads must be at least 1, not %s", count);
      threads = count;
      return this;
    }

    /** Returns the self-play, which has not started. */
    public SelfPlay build() {
      return new SelfPlay(this);
    }
  }

  /** Draws the symmetries by which a game's examples are multiplied. */
  static final class Augmentation {
    private final Size size;
    private final List<Transform> listed;
    private final boolean anyOrder;

    Augmentation(Position start) {
      size = start.board().size();
      listed = start.symmetries();
      anyOrder = start.allowsAnyOrderOfLines();
    }

    /** Returns at most so many different ones, the identity first. */
    Set<Transform> draw(int count, Random random) {
      Set<Transform> drawn = new LinkedHashSet<>(listed.subList(0, 1));
      if (anyOrder) {
        // A tiny board may have fewer than were asked for.
        for (int tries = 4 * count; tries > 0 && drawn.size() < count; tries--) {
          drawn.add(reordered(listed.get(random.nextInt(listed.size())), random));
        }
      } else {
        List<Transform> others = new ArrayList<>(listed.subList(1, listed.size()));
        Collections.shuffle(others, random);
        drawn.addAll(others.subList(0, Math.min(count - 1, others.size())));
      }
      return drawn;
    }

    private Transform reordered(Transform first, Random random) {
      Transform order = GridMaps.reordering(size, random);
      return Transform.of(size, cell -> first.apply(order.apply(cell)));
    }
  }

  /** One game of self-play, and what its player thought at each move. */
  private static final class Game {
    private record Ply(Position position, Map<Move, Double> policy, OptionalDouble score) {}

    final Random random;

    private final int number;
    private final List<Ply> plies = new ArrayList<>();
    private Position position;

    /** Starts after up to so many random moves, none of which ends the game. */
    Game(int number, Position start, int openingPlies, long seed) {
      this.number = number;
      random = new Random(seed);
      position = start;
      for (int left = random.nextInt(openingPlies + 1); left > 0; left--) {
        List<Move> moves = position.legalMoves();
        Position next = position.play(moves.get(random.nextInt(moves.size())));
        if (next.isOver()) {
          break;
        }
        position = next;
      }
    }

    /** Plays the move of a player that shows nothing else. */
    void play(Move move) {
      plies.add(new Ply(position, Map.of(move, 1.0), OptionalDouble.empty()));
      position = position.play(move);
    }

    /** Draws a move from a search's policy, at a temperature that falls as the game goes on. */
    void play(Analysis analysis, double firstTemperature) {
      Map<Move, Double> policy = analysis.policy();
      double halvings = plies.size() / Math.sqrt(position.board().size().area());
      Move move = draw(policy, firstTemperature * StrictMath.pow(0.5, halvings));
      plies.add(new Ply(position, policy, OptionalDouble.of(analysis.score())));
      position = position.play(move);
    }

    /** A move's weight is its share to the power of 1 / temperature. */
    private Move draw(Map<Move, Double> policy, double temperature) {
      double most = Collections.max(policy.values());
      Move drawn = policy.keySet().iterator().next();
      double total = 0;
      for (Map.Entry<Move, Double> entry : policy.entrySet()) {
        double share = entry.getValue();
        double weight = share == most ? 1 : StrictMath.pow(share / most, 1 / temperature);
        total += weight;
        if (random.nextDouble() * total < weight) {
          drawn = entry.getKey();
        }
      }
      return drawn;
    }

    /** Returns what is to be learnt from a ply, once the game is over. */
    Example example(Ply ply) {
      Colour mover = ply.position.toMove();
      int value = position.winner().map(winner -> winner == mover ? 1 : -1).orElse(0);
      return Example.of(number, ply.position, ply.policy, value, ply.score.orElse(value));
    }
  }
}
