package io.github.ferdos.ai.search.mcts;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.ferdos.ai.knowledge.Proved.OPEN;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.github.ferdos.ai.Meter;
import io.github.ferdos.ai.Network;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.Proved;
import io.github.ferdos.ai.search.Guide;
import io.github.ferdos.ai.search.HelperThreads;
import io.github.ferdos.ai.search.Resources;
import io.github.ferdos.ai.search.mcts.Findings.RootMove;
import io.github.ferdos.core.engine.Engine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One Monte Carlo tree search of an unfinished position. It drives a {@link Tree} on each thread,
 * or one {@link BatchTree} if a network guides it, and adds up what they find.
 */
public abstract class Search {
  /** Lower suits a few hundred steps; this gains the most from a longer search. */
  public static final double EXPLORATION = 3.5;

  /** A network's values are steadier than playouts, so it need explore less. */
  public static final double NETWORK_EXPLORATION = 1.5;

  /**
   * How a player searches.
   *
   * @param exploration the weight of PUCT's bonus for little-tried moves
   */
  public record Settings(
      float exploration,
      Resources resources,
      long maxSteps,
      @Nullable Network network,
      int batchSize) {}

  final Knowledge root;
  final Meter meter;
  private final long maxSteps;

  private Search(Knowledge root, Meter meter, Settings settings) {
    this.root = root;
    this.meter = meter;
    maxSteps = settings.maxSteps;
  }

  /**
   * Sets a search up.
   *
   * @param guides one for each thread, the caller's first
   * @param noise the share of the root's priors that is left to chance
   */
  public static Search of(List<Guide> guides, double noise, Meter meter, Settings settings) {
    Network network = settings.network;
    return network == null
        ? new Plain(guides, noise, meter, settings)
        : new Batched(guides.get(0).knowledge(), network, noise, meter, settings);
  }

  /** Returns, for each tree, the source of its findings. Only that tree's thread may ask it. */
  abstract List<Supplier<Findings>> trees();

  /**
   * Searches until the budget ends or the position is proved.
   *
   * @param deciding whether to stop too if there is only one move to choose
   * @param afterStep is given the number of a tree that has taken a step, on that tree's thread
   */
  abstract void grow(boolean deciding, IntConsumer afterStep);

  final boolean step() {
    return meter.steps() < maxSteps && meter.step();
  }

  private Findings findings() {
    return Findings.sum(trees().stream().map(Supplier::get).toList());
  }

  /** Searches, and returns the moves that were worth trying. There may be none if all lose. */
  public final Findings decide() {
    grow(true, tree -> {});
    return findings();
  }

  /** Searches, tells a watcher the findings now and then on this thread, and rates every move. */
  public final Findings analyse(Consumer<Findings> watcher) {
    AllMoves all = new AllMoves(root, meter::isStopped);
    all.provePruned(trees().get(0).get());
    List<Progress> progress = trees().stream().map(Progress::new).toList();
    grow(
        false,
        tree -> {
          if (progress.get(tree).update() && tree == 0) {
            watcher.accept(all.extend(Findings.sum(Lists.transform(progress, p -> p.latest))));
          }
        });
    return all.extend(findings());
  }

  /**
   * Runs searches of one kind, and rates every move of each, with no slow test of those that they
   * did not try. Searches by a network run side by side, with a leaf of each in every batch.
   */
  public static List<Findings> explore(List<Search> searches) {
    if (searches.get(0) instanceof Batched first) {
      first.growWith(searches.stream().map(Batched.class::cast).toList());
    } else {
      searches.forEach(search -> search.grow(false, tree -> {}));
    }
    return searches.stream()
        .map(search -> new AllMoves(search.root, () -> true).extend(search.findings()))
        .toList();
  }

  /** Root parallelisation: each thread grows a tree of its own. */
  private static final class Plain extends Search {
    private final List<Tree> trees = new ArrayList<>();

    Plain(List<Guide> guides, double noise, Meter meter, Settings settings) {
      super(guides.get(0).knowledge(), meter, settings);
      for (Guide guide : guides) {
        NodePool pool = new NodePool(settings.resources.maxBytes() / guides.size());
        trees.add(new Tree(guide, pool, settings.exploration, noise, meter.random().split()));
      }
    }

    @Override
    List<Supplier<Findings>> trees() {
      return Lists.transform(trees, tree -> tree::findings);
    }

    @Override
    void grow(boolean deciding, IntConsumer afterStep) {
      boolean goesOn = !deciding || trees.get(0).hasChoice();
      try (HelperThreads helpers = new HelperThreads()) {
        IntConsumer grow =
            number -> {
              while (!helpers.isDone() && step() && trees.get(number).step() && goesOn) {
                afterStep.accept(number);
              }
            };
        IntStream.range(1, trees.size()).forEach(i -> helpers.start(() -> grow.accept(i)));
        grow.accept(0);
      }
    }
  }

  /** The caller's thread grows one tree and fills a batch for each thread, so none repeats work. */
  private static final class Batched extends Search {
    private final BatchTree tree;
    private final List<Batch> batches;

    Batched(Knowledge root, Network network, double noise, Meter meter, Settings settings) {
      super(root, meter, settings);
      NodePool pool = new NodePool(settings.resources.maxBytes());
      tree = new BatchTree(root, pool, settings.exploration, noise, meter.random().split());
      batches =
          Stream.generate(() -> new Batch(network, root.engine().size(), settings.batchSize))
              .limit(settings.resources.threads())
              .toList();
    }

    @Override
    List<Supplier<Findings>> trees() {
      return List.of(tree::findings);
    }

    /** Runs {@code afterStep} only while no leaf is waiting. */
    @Override
    void grow(boolean deciding, IntConsumer afterStep) {
      BooleanSupplier step = () -> (!deciding || tree.hasChoice()) && step();
      try (HelperThreads helpers = new HelperThreads()) {
        for (int steps = fill(step); steps > 0; steps = fill(step)) {
          helpers.runAll(
              batches.stream().filter(batch -> !batch.isEmpty()).toList(), Batch::evaluate);
          batches.forEach(Batch::deliver);
          for (int i = 0; i < steps; i++) {
            afterStep.accept(0);
          }
        }
      }
    }

    private int fill(BooleanSupplier step) {
      int steps = 0;
      for (Batch batch : batches) {
        while (!batch.isFull() && tree.step(batch, step)) {
          steps++;
        }
      }
      return steps;
    }

    /** Grows searches, this one among them, through this one's first batch. */
    void growWith(List<Batched> searches) {
      checkArgument(
          searches.stream()
              .allMatch(other -> other.root.engine().size().equals(root.engine().size())),
          "positions that share a batch must have one size");
      Batch batch = batches.get(0);
      for (boolean stepped = true; stepped; ) {
        stepped = false;
        for (Batched search : searches) {
          while (!search.tree.isWaiting() && search.tree.step(batch, search::step)) {
            stepped = true;
          }
          if (batch.isFull() || search.equals(Iterables.getLast(searches))) {
            batch.evaluate();
            batch.deliver();
          }
        }
      }
    }
  }

  /** A growing tree's latest findings. Its own thread updates them, and any may read them. */
  private static final class Progress {
    /** Often enough for a display to look alive, and seldom enough to cost the search little. */
    private static final long INTERVAL_NANOS = Duration.ofMillis(100).toNanos();

    /** With fewer steps than this, there is little to show. */
    private static final int FIRST_STEPS = 64;

    volatile Findings latest = Findings.NONE;
    private final Supplier<Findings> tree;
    private long steps;
    private long dueSteps = FIRST_STEPS;
    private long updated = System.nanoTime();

    Progress(Supplier<Findings> tree) {
      this.tree = tree;
    }

    /** Counts a step, and takes the findings if the steps have doubled or the interval is over. */
    boolean update() {
      if (++steps < dueSteps && System.nanoTime() - updated < INTERVAL_NANOS) {
        return false;
      }
      latest = tree.get();
      dueSteps = 2 * steps;
      updated = System.nanoTime();
      return true;
    }
  }

  /**
   * Extends a search's findings to every legal move. A move that was merged with another gets that
   * one's figures. A move that was pruned, or never tried, gets what the knowledge's bounds prove
   * about it, or else the score of the worst open move that was tried.
   */
  private static final class AllMoves {
    private final Knowledge knowledge;
    private final Engine engine;
    private final BooleanSupplier stopped;
    private final int[] legal;
    private final int[] scratch;
    private final Map<Integer, Integer> bounds = new HashMap<>();

    /** The knowledge must stand at the root whenever a method is called. */
    AllMoves(Knowledge knowledge, BooleanSupplier stopped) {
      this.knowledge = knowledge;
      this.stopped = stopped;
      engine = knowledge.engine();
      scratch = engine.newMoveArray();
      legal = engine.newMoveArray();
    }

    /** Tests the moves that the search will not try, while there is still time for slow tests. */
    void provePruned(Findings found) {
      Map<Integer, RootMove> all = new HashMap<>();
      found.moves().forEach(move -> add(move, all));
      addPruned(all, 0);
    }

    Findings extend(Findings found) {
      double guess =
          found.moves().stream()
              .filter(move -> move.visits() > 0 && move.proof() != Proved.LOSS)
              .mapToDouble(move -> move.proof() == Proved.WIN ? 0 : move.score())
              .min()
              .orElse(0);
      Map<Integer, RootMove> all = new LinkedHashMap<>();
      for (RootMove move : found.moves()) {
        add(move.visits() > 0 ? move : untried(move.move(), guess), all);
      }
      addPruned(all, guess);
      Map<Integer, Double> own = shareVisits(found);
      all.replaceAll((code, move) -> move.withOwnVisits(own.getOrDefault(code, 0.0)));
      return Findings.of(all.values(), List.of(found));
    }

    private Map<Integer, Double> shareVisits(Findings found) {
      Map<Integer, Double> own = new HashMap<>();
      for (RootMove move : found.moves()) {
        for (int i = 0, count = knowledge.equivalentMoves(move.move(), scratch); i < count; i++) {
          own.merge(scratch[i], move.visits() / (double) count, Double::sum);
        }
      }
      return own;
    }

    private void addPruned(Map<Integer, RootMove> all, double guess) {
      // A pruned move is no better than some move that was kept.
      boolean lost = all.values().stream().allMatch(move -> move.proof() == Proved.LOSS);
      for (int i = 0, count = engine.legalMoves(legal); i < count; i++) {
        if (!all.containsKey(legal[i])) {
          add(lost ? new RootMove(legal[i], Proved.LOSS, 0, 0) : untried(legal[i], guess), all);
        }
      }
    }

    private void add(RootMove move, Map<Integer, RootMove> all) {
      all.put(move.move(), move);
      for (int i = 0, count = knowledge.equivalentMoves(move.move(), scratch); i < count; i++) {
        all.putIfAbsent(
            scratch[i], new RootMove(scratch[i], move.proof(), move.visits(), move.mean()));
      }
    }

    private RootMove untried(int move, double guess) {
      if (!bounds.containsKey(move)) {
        int mover = engine.side();
        knowledge.play(move);
        if (engine.isOver() || !knowledge.tuning().slow() || !stopped.getAsBoolean()) {
          int proof = knowledge.proof();
          bounds.put(move, proof == OPEN || engine.side() == mover ? proof : -proof);
        }
        knowledge.undo();
      }
      return new RootMove(move, bounds.getOrDefault(move, OPEN), 0, guess);
    }
  }
}
