package io.github.ferdos.ai.search;

import static java.util.Comparator.comparingDouble;

import com.google.common.collect.AbstractIterator;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.SetMultimap;
import com.google.common.primitives.Longs;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the most even of some positions, by successive halving. Each round rates the candidates,
 * most even first, with twice the steps of the round before, until it has used its share of the
 * budget. So ever fewer get ever more, whether the budget is of time or of steps. A candidate that
 * is proved leaves the race, and the next in line moves up.
 */
public final class EvenSearch {
  private static final int FIRST_STEPS = 32;
  private static final int SHARES = 6;

  /** Rates a position. Any of the search's threads may call it. */
  public interface Judge {
    /** Takes at most so many steps, and gives up on the signal. */
    Rating rate(Position position, long steps, BooleanSupplier stop);
  }

  /**
   * What the whole search may spend.
   *
   * @param nanos the time, which it overruns only while it has too few candidates to offer, and
   *     there are more to rate
   * @param stop ends it at once
   */
  public record Limits(long steps, long nanos, int threads, BooleanSupplier stop) {}

  /**
   * What the search is for.
   *
   * @param count how many it is to offer; it ends once it has proved so many draws
   * @param narrowest a round goes on past its share until it has more unproved candidates than this
   * @param widest a round ends with so many, since more would all be rated too roughly
   */
  public record Aim(int count, int narrowest, int widest) {}

  private final Judge judge;
  private final Limits limits;
  private final Aim aim;
  private final Iterator<Position> starts;

  /** The unproved candidates: those of the last round by evenness, and then the others. */
  private final List<Rating> open = new ArrayList<>();

  /** Taken from {@link #starts}, and not yet rated. */
  private final List<Position> waiting = new ArrayList<>();

  private final List<Rating> drawn = new ArrayList<>();
  private final List<Rating> lost = new ArrayList<>();
  private final long began = System.nanoTime();
  private long spent;
  private volatile boolean hasEnough;
  private volatile boolean hasRatedAll;

  private EvenSearch(Iterator<Position> starts, Aim aim, Judge judge, Limits limits) {
    this.starts = starts;
    this.aim = aim;
    this.judge = judge;
    this.limits = limits;
  }

  /**
   * Returns all the positions that it has rated: the proved draws, then the unproved from the most
   * even down, and then the proved losses, with those that took longest to prove first.
   */
  public static List<Rating> run(Iterator<Position> starts, Aim aim, Judge judge, Limits limits) {
    return new EvenSearch(starts, aim, judge, limits).run();
  }

  private List<Rating> run() {
    long steps = Longs.constrainToRange(limits.steps / SHARES / aim.narrowest, 1, FIRST_STEPS);
    while (goesOn(steps) && new Round(steps).play()) {
      steps *= 2;
    }
    return ImmutableList.<Rating>builder()
        .addAll(drawn)
        .addAll(open)
        .addAll(Lists.reverse(lost))
        .build();
  }

  private boolean goesOn(long steps) {
    return drawn.size() < aim.count && steps <= limits.steps - spent && !isStopped();
  }

  private boolean isStopped() {
    return limits.stop.getAsBoolean()
        || ((hasEnough || hasRatedAll) && System.nanoTime() - began >= limits.nanos);
  }

  /** It gives the positions to rate, and takes their ratings in the same order. */
  private final class Round extends AbstractIterator<Position> {
    private final long steps;
    private final long started = System.nanoTime();
    private final long spentBefore = spent;
    private final List<Rating> rated = new ArrayList<>();
    private int given;
    private int taken;
    private boolean wantsMoreSteps;

    Round(long steps) {
      this.steps = steps;
    }

    /** Returns whether a deeper round may learn more. */
    boolean play() {
      InOrder.run(
          this,
          limits.threads,
          EvenSearch.this::isStopped,
          (position, stop) -> judge.rate(position, steps, stop),
          this::take);
      int old = Math.min(taken, open.size());
      open.subList(0, old).clear();
      waiting.subList(0, taken - old).clear();
      hasRatedAll = waiting.isEmpty() && !starts.hasNext();
      // A round that was cut short must compete with the best of those that it did not reach.
      int unreached = rated.size() > aim.narrowest ? 0 : Math.min(aim.narrowest, open.size());
      List<Rating> rivals = open.subList(0, unreached);
      rated.addAll(rivals);
      rivals.clear();
      rated.sort(comparingDouble(rating -> Math.abs(rating.score())));
      open.addAll(0, rated);
      return wantsMoreSteps || (open.isEmpty() && taken > 0);
    }

    @Override
    protected @Nullable Position computeNext() {
      int index = given++;
      if (index < open.size()) {
        return open.get(index).position();
      }
      if (index - open.size() == waiting.size()) {
        if (!starts.hasNext()) {
          return endOfData();
        }
        waiting.add(starts.next());
      }
      return waiting.get(index - open.size());
    }

    private boolean take(Rating rating) {
      spent += Math.max(1, rating.steps());
      if (rating.proved()) {
        (rating.isLost() ? lost : drawn).add(rating);
      } else {
        // The earlier rounds have together taken about as many steps, but saw less deeply.
        double before = taken < open.size() ? open.get(taken).score() : rating.score();
        rated.add(rating.withScore((before + (2 * rating.score())) / 3));
        wantsMoreSteps |= rating.steps() > steps / 2;
      }
      taken++;
      hasEnough = drawn.size() + rated.size() + Math.max(0, open.size() - taken) >= aim.count;
      boolean hasShareLeft =
          spent - spentBefore < limits.steps / SHARES
              && System.nanoTime() - started < limits.nanos / SHARES;
      return goesOn(steps)
          && rated.size() < aim.widest
          && (hasShareLeft || rated.size() <= aim.narrowest);
    }
  }

  /**
   * What a search thinks of a position.
   *
   * @param score White's expected result, from -1 to 1
   * @param proved whether the score is the result of perfect play
   * @param steps how many the search took
   */
  public record Rating(Position position, double score, boolean proved, long steps) {
    /** Returns this rating with another score. */
    public Rating withScore(double other) {
      return new Rating(position, other, proved, steps);
    }

    /** Returns whether a draw is proved. */
    public boolean isDraw() {
      return proved && score == 0;
    }

    /** Returns whether a side is proved to lose. */
    public boolean isLost() {
      return proved && score != 0;
    }
  }

  /**
   * The unfinished positions that lie so many plies ahead, in random order, and one of each set
   * that symmetry makes alike. Each is found by a random walk, so a sample of a vast number costs
   * little.
   */
  public static final class Starts extends AbstractIterator<Position> {
    /** Where nearly every game ends sooner, a walk gives up after trying so many moves. */
    private static final int PATIENCE = 20_000;

    private final Position root;
    private final int plies;
    private final SplittableRandom random;
    private final BooleanSupplier stop;

    /**
     * For each number of plies to go: the canonical boards that have been given, or lead to no
     * more.
     */
    private final SetMultimap<Integer, Board> spent = HashMultimap.create();

    private int tries;

    /** Takes a signal on which the positions end early. */
    public Starts(Position root, int plies, SplittableRandom random, BooleanSupplier stop) {
      this.root = root;
      this.plies = plies;
      this.random = random;
      this.stop = stop;
    }

    @Override
    protected @Nullable Position computeNext() {
      tries = 0;
      Position found = walk(root, plies);
      return found == null ? endOfData() : found;
    }

    private @Nullable Position walk(Position position, int left) {
      if (position.isOver()) {
        return null;
      }
      Board board = position.canonicalTransform().apply(position.board());
      if (left == 0 || spent.containsEntry(left, board)) {
        return spent.put(left, board) ? position : null;
      }
      List<Move> moves = new ArrayList<>(position.legalMoves());
      for (int i = moves.size() - 1; i >= 0 && tries++ < PATIENCE && !stop.getAsBoolean(); i--) {
        Collections.swap(moves, i, random.nextInt(i + 1));
        Position found = walk(position.play(moves.get(i)), left - 1);
        if (found != null) {
          return found;
        }
      }
      spent.put(left, board);
      return null;
    }
  }
}
