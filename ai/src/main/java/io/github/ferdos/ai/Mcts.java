package io.github.ferdos.ai;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;
import static com.google.common.math.LongMath.saturatedMultiply;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import com.google.common.collect.Lists;
import io.github.ferdos.ai.internal.Budgets;
import io.github.ferdos.ai.internal.Games;
import io.github.ferdos.ai.internal.UserGuide;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.search.Guide;
import io.github.ferdos.ai.search.Resources;
import io.github.ferdos.ai.search.mcts.Findings;
import io.github.ferdos.ai.search.mcts.Search;
import io.github.ferdos.ai.search.solver.ProvedLine;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cells;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Directions;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.internal.Hashes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Monte Carlo tree search for any variant. It proves wins and losses, and stops as soon as it has
 * proved the position. Its tree grows as needed, up to a bound past which it searches on without
 * growing, and is let go after each move. It can show its {@link Analysis}, and take a user's
 * {@link Evaluator}, {@link Network} or {@link PlayoutPolicy}. Thread-safe, if any of those that it
 * shares is.
 */
public final class Mcts implements Strategy {
  static {
    // Loading a search's classes takes tens of milliseconds, which would leave a JVM's first move
    // no steps of a short budget. These few steps value a leaf and expand one.
    for (Rules rules : List.of(RectangleRules.normal(), RectangleRules.misere())) {
      create()
          .choose(Ruleset.of(Variant.of("warm-up", rules)).start(), Budget.steps(8).withSeed(0));
    }
  }

  private final Search.Settings settings;
  private final double slipRate;
  private final double oversightRate;
  private final Runnable onClose;
  private final Supplier<Function<Position, Guide>> newGuideMaker;

  /** The makers of guides that no search is using. Each may hold a user's instance. */
  private final Queue<Function<Position, Guide>> idle = new ConcurrentLinkedQueue<>();

  private Mcts(Builder builder) {
    double usual = builder.network == null ? Search.EXPLORATION : Search.NETWORK_EXPLORATION;
    float exploration = requireNonNullElse(builder.exploration, usual).floatValue();
    settings =
        new Search.Settings(
            exploration, builder.resources, builder.maxSteps, builder.network, builder.batchSize);
    slipRate = builder.slipRate;
    oversightRate = builder.oversightRate;
    onClose = builder.onClose;
    newGuideMaker = builder.guides;
    Stream.generate(newGuideMaker).limit(builder.resources.threads()).forEach(idle::add);
  }

  /** Returns a search at full strength, with one thread and at most 32 MiB. */
  public static Mcts create() {
    return builder().build();
  }

  /** Returns a builder with the defaults of {@link #create}. */
  public static Builder builder() {
    return new Builder();
  }

  @Override
  public Move choose(Position position, Budget budget) {
    return choose(position, budget.start(position));
  }

  Move choose(Position position, Meter meter) {
    return withMakers(makers -> choose(position, meter, guides(position, makers)));
  }

  private Move choose(Position position, Meter meter, List<Guide> guides) {
    Knowledge knowledge = guides.get(0).knowledge();
    Engine engine = knowledge.engine();
    int[] moves = engine.newMoveArray();
    if (engine.movesWonBy(engine.side(), moves) > 0) {
      meter.step();
      return Cursor.decode(moves[0]);
    }
    double luck = meter.random().nextDouble();
    if (luck < slipRate) {
      Slip slip = new Slip(position, knowledge, meter);
      // If there was no time to look at every move, only the search is sure to see a threat.
      if (!meter.isStopped()) {
        Optional<Move> oversight = luck < oversightRate ? slip.oversight() : Optional.empty();
        return oversight.orElseGet(
            () -> slip.choose(Search.of(guides, 0, meter, settings).decide()));
      }
    }
    List<Integer> line = Search.of(guides, 0, meter, settings).decide().line();
    // The search tries one of each set of equivalent moves; always playing that one would crowd
    // every game into a corner.
    int move = line.isEmpty() ? Cursor.encode(position.legalMoves().get(0)) : line.get(0);
    return Cursor.decode(moves[meter.random().nextInt(knowledge.equivalentMoves(move, moves))]);
  }

  /**
   * Searches until the budget ends or the position is proved, and returns what it found. Unlike
   * {@link #choose}, it never slips, and it searches on when there is only one good move. Out of
   * budget, cancelled or interrupted, it still lists every legal move.
   *
   * @throws IllegalArgumentException if the game is over
   */
  public Analysis analyse(Position position, Budget budget) {
    return analyse(position, budget, analysis -> {});
  }

  /**
   * As {@link #analyse(Position, Budget)}, and shows a watcher the analysis as it improves: each
   * time the steps double, about ten times a second, and at the end. The watcher runs on the
   * calling thread and on the budget's time. Whatever it throws ends the search.
   */
  public Analysis analyse(Position position, Budget budget, Consumer<? super Analysis> watcher) {
    requireNonNull(watcher);
    Meter meter = budget.start(position);
    meter.random().nextDouble(); // As for a slip, so that a seed grows the same tree in choose.
    Findings findings =
        search(
            position, meter, soFar -> watcher.accept(new Analysis(position, soFar, meter.steps())));
    Analysis analysis =
        new Analysis(position, ProvedLine.finish(position, findings, meter), meter.steps());
    watcher.accept(analysis);
    return analysis;
  }

  /**
   * Analyses positions for self-play, each within the budget and the bound on memory, and all on
   * the calling thread. Noise at the root makes a search try moves that it would pass over. A
   * network gets one leaf of each position in a batch, so pass {@link #batchSize} positions. A
   * proved line is not played out.
   *
   * @param noise the share of the root's priors that is left to chance, from 0 to 1
   * @throws IllegalArgumentException if a game is over
   */
  public List<Analysis> explore(List<Position> positions, Budget budget, double noise) {
    checkArgument(noise >= 0 && noise <= 1, "the noise must be 0 to 1, not %s", noise);
    List<Analysis> analyses = new ArrayList<>();
    int atOnce = settings.network() == null ? 1 : Math.max(1, positions.size());
    for (List<Position> group : Lists.partition(positions, atOnce)) {
      analyses.addAll(
          withMakers(makers -> explore(group, analyses.size(), makers.get(0), budget, noise)));
    }
    return List.copyOf(analyses);
  }

  /** Explores positions side by side. Each has a number, which gives equal ones different noise. */
  private List<Analysis> explore(
      List<Position> group,
      int first,
      Function<Position, Guide> maker,
      Budget budget,
      double noise) {
    List<Meter> meters = new ArrayList<>();
    List<Search> searches = new ArrayList<>();
    for (Position position : group) {
      // All the clocks run at once, so each must allow for the other searches.
      Budget own =
          Budgets.change(
              budget, position, nanos -> saturatedMultiply(nanos, group.size()), steps -> steps);
      if (own.seed().isPresent()) {
        own = own.withSeed(Hashes.mix(own.seed().getAsLong()) + first + meters.size());
      }
      Meter meter = own.start(position);
      meters.add(meter);
      searches.add(Search.of(guides(position, List.of(maker)), noise, meter, settings));
    }
    List<Findings> found = Search.explore(searches);
    return IntStream.range(0, group.size())
        .mapToObj(i -> new Analysis(group.get(i), found.get(i), meters.get(i).steps()))
        .toList();
  }

  /** Returns the most positions that its network is given at once, or 1 if it has none. */
  public int batchSize() {
    return settings.batchSize();
  }

  /** Plays towards the position whose score is nearest to 0. */
  @Override
  public Move chooseOpening(Position position, int plies, Budget budget) {
    return PieRule.open(position, plies, budget, (at, part) -> PieRule.rate(this, at, part));
  }

  /** Takes the side whose score is the better. */
  @Override
  public boolean swaps(Position position, Colour first, Budget budget) {
    return PieRule.favours(PieRule.rate(this, position, budget), first);
  }

  /** Runs what {@link Builder#onClose} was given. Without that, a search needs no closing. */
  @Override
  public void close() {
    onClose.run();
  }

  /** Searches, and rates every move. */
  Findings search(Position position, Meter meter, Consumer<Findings> watcher) {
    return withMakers(
        makers -> Search.of(guides(position, makers), 0, meter, settings).analyse(watcher));
  }

  /** Lends a search a maker of guides for each of its threads. */
  private <T> T withMakers(Function<List<Function<Position, Guide>>, T> search) {
    List<Function<Position, Guide>> makers = new ArrayList<>();
    try {
      while (makers.size() < settings.resources().threads()) {
        makers.add(requireNonNullElseGet(idle.poll(), newGuideMaker));
      }
      return search.apply(makers);
    } finally {
      idle.addAll(makers);
    }
  }

  private List<Guide> guides(Position position, List<Function<Position, Guide>> makers) {
    Optional.ofNullable(settings.network()).ifPresent(network -> network.checkPlayable(position));
    return makers.stream().map(maker -> maker.apply(position)).toList();
  }

  /**
   * Sets a search's options. It takes one of an evaluator, a network and a playout policy, and
   * throws {@link IllegalStateException} if given two. Not thread-safe, except that any threads may
   * call {@link #build} once the options are set.
   */
  public static final class Builder {
    private @Nullable Double exploration;
    private @Nullable Network network;
    private int batchSize = 1;
    private Resources resources = Resources.DEFAULT;
    private long maxSteps = Long.MAX_VALUE;
    private double slipRate;
    private double oversightRate;
    private Runnable onClose = () -> {};
    private @Nullable String guideName;
    private Supplier<Function<Position, Guide>> guides =
        () -> position -> new Guide(Games.knowledge(position));

    private Builder() {}

    /** Sets how much the search favours little-tried moves over promising ones. */
    public Builder exploration(double weight) {
      checkArgument(weight >= 0 && weight <= 100, "exploration must be 0 to 100, not %s", weight);
      this.exploration = weight;
      return this;
    }

    /**
     * Values leaves by an evaluator, in place of playouts. Every thread of every player built calls
     * this one instance, which suits a lambda that keeps no state.
     */
    public Builder evaluator(Evaluator shared) {
      requireNonNull(shared);
      return evaluator(() -> shared);
    }

    /**
     * As {@link #evaluator(Evaluator)}, with an instance for each thread, which therefore need not
     * be thread-safe. {@link #build} makes them, and the player keeps them from move to move.
     */
    public Builder evaluator(Supplier<? extends Evaluator> factory) {
      return guide(factory, "evaluator", UserGuide.EvaluatorGuide::new);
    }

    /**
     * Values leaves and weighs moves by a network. The search keeps one tree, and hands each of its
     * threads a batch of different leaves. With several threads, or several players, the network
     * must be thread-safe.
     *
     * @param batchSize the most positions in a batch, from 1 to 4,096. Larger batches are quicker
     *     for each position, but their leaves are chosen with less knowledge.
     */
    public Builder network(Network network, int batchSize) {
      checkArgument(
          batchSize >= 1 && batchSize <= 4096, "a batch must be 1 to 4096, not %s", batchSize);
      checkState(guideName == null, "a search takes a network or the %s, not both", guideName);
      this.network = requireNonNull(network);
      this.batchSize = batchSize;
      return this;
    }

    /**
     * Plays out by a policy, in place of the built-in playouts. Every thread of every player built
     * calls this one instance, which suits a lambda that keeps no state.
     */
    public Builder playoutPolicy(PlayoutPolicy shared) {
      requireNonNull(shared);
      return playoutPolicy(() -> shared);
    }

    /**
     * As {@link #playoutPolicy(PlayoutPolicy)}, with an instance for each thread, which therefore
     * need not be thread-safe. {@link #build} makes them, and the player keeps them.
     */
    public Builder playoutPolicy(Supplier<? extends PlayoutPolicy> factory) {
      return guide(factory, "playout policy", UserGuide.PolicyGuide::new);
    }

    private <T> Builder guide(
        Supplier<? extends T> factory, String name, BiFunction<Position, T, Guide> adapter) {
      requireNonNull(factory);
      checkState(
          guideName == null || guideName.equals(name),
          "a search takes an evaluator or a playout policy, not both");
      checkState(network == null, "a search takes a network or the %s, not both", name);
      guideName = name;
      guides =
          () -> {
            T own = requireNonNull(factory.get(), "the factory gave null for the " + name);
            return position -> adapter.apply(position, own);
          };
      return this;
    }

    /** Sets how many threads search. With more than one, a seed no longer repeats the moves. */
    public Builder threads(int threads) {
      resources = resources.withThreads(threads);
      return this;
    }

    /** Sets the most bytes that the trees of all threads may take; each gets at least 64 KiB. */
    public Builder maxMemory(long bytes) {
      resources = resources.withMaxBytes(bytes);
      return this;
    }

    /** Weakens the player: it stops after this many steps, however large its budget. */
    public Builder maxSteps(long steps) {
      checkArgument(steps >= 0, "steps cannot be negative: %s", steps);
      this.maxSteps = steps;
      return this;
    }

    /**
     * Weakens the player: this share of its moves is drawn from the few that look best one move
     * ahead, so it overlooks what takes longer to see. It still takes a win in one, and does not
     * lose by the next move while it has a choice.
     */
    public Builder slipRate(double share) {
      checkArgument(share >= 0 && share <= 1, "the slip rate must be 0 to 1, not %s", share);
      this.slipRate = share;
      return this;
    }

    /** Sets the share of moves, among the slips, that overlook even a threat to win at once. */
    Builder oversightRate(double share) {
      this.oversightRate = share;
      return this;
    }

    /** Sets what closing a player does, such as to release its network's native memory. */
    public Builder onClose(Runnable action) {
      onClose = requireNonNull(action);
      return this;
    }

    /** Returns a new player. */
    public Mcts build() {
      return new Mcts(this);
    }
  }

  /**
   * A careless move that still looks plausible: one of those that look best one move ahead, which
   * do not lose by the next move if any does not. A beginner's slip may overlook even that.
   */
  private static final class Slip {
    // It is drawn from about this many moves, or from more of them if they look alike.
    private static final int FEW = 8;
    private static final int MOST = 14;

    /** A move that is rated lower loses by the next move. */
    private static final int LOSES = -Knowledge.DECISIVE / 2;

    private final Position position;
    private final Meter meter;
    private final Map<Move, Integer> ratings;

    /** Looks at the moves, before a search has used up the time. */
    Slip(Position position, Knowledge knowledge, Meter meter) {
      this.position = position;
      this.meter = meter;
      ratings = knowledge.rateMoves(meter::isStopped);
    }

    /**
     * If there is a threat to block, returns a move that overlooks it: one beside a stone of its
     * own colour, as if it went on with a plan.
     */
    Optional<Move> oversight() {
      Board board = position.board();
      List<Move> moves =
          ratings.keySet().stream()
              .filter(move -> rating(move) < LOSES && !position.play(move).isOver())
              .filter(
                  move ->
                      Cells.of(board.size(), move.cell())
                          .neighbours(Directions.ALL)
                          .intersects(board.cells(move.colour())))
              .toList();
      boolean threatened = !moves.isEmpty() && !Tactics.mustBlock(position).isEmpty();
      return threatened ? Optional.of(meter.pick(moves)) : Optional.empty();
    }

    /** Draws the move. Of moves that look alike, those that a search likes best are in the draw. */
    Move choose(Findings search) {
      List<Move> shuffled = new ArrayList<>(ratings.keySet());
      Collections.shuffle(shuffled, new Random(meter.random().nextLong()));
      List<Move> ranked =
          Stream.concat(
                  search.moves().stream().map(rated -> Cursor.decode(rated.move())),
                  shuffled.stream())
              .distinct()
              .sorted(comparingInt(this::rating).reversed())
              .toList();
      int least = rating(ranked.get(Math.min(FEW, ranked.size()) - 1));
      List<Move> plausible =
          ranked.stream()
              .limit(Math.min(MOST, 2 + ranked.size() / 2))
              .filter(move -> rating(move) >= Math.max(least, LOSES))
              .toList();
      return plausible.isEmpty() ? ranked.get(0) : meter.pick(plausible);
    }

    private int rating(Move move) {
      return requireNonNull(ratings.get(move));
    }
  }
}
