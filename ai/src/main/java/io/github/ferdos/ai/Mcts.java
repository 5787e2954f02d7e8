package io.github.ferdos.ai;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.ai.tree.Forest;
import io.github.ferdos.ai.tree.Settings;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import java.util.ArrayList;
import java.util.List;

/**
 * Monte Carlo tree search for any variant. It proves wins and losses, and stops as soon as it has
 * proved the position. Its tree grows as needed, up to a bound past which it searches on without
 * growing, and is let go after each move. Not thread-safe: it serves one caller at a time.
 */
public final class Mcts implements Strategy {
  private final Settings settings;
  private final long maxSteps;
  private final double slipRate;

  private Mcts(Builder builder) {
    settings = new Settings(builder.exploration, builder.threads, builder.maxMemory);
    maxSteps = builder.maxSteps;
    slipRate = builder.slipRate;
  }

  /** Returns a builder set to full strength, one thread and at most 32 MiB. */
  public static Builder builder() {
    return new Builder();
  }

  @Override
  public Move choose(Position position, Budget budget) {
    return choose(position, budget.start(position));
  }

  Move choose(Position position, Meter meter) {
    Cursor cursor = position.cursor();
    int[] moves = cursor.newMoveArray();
    if (cursor.winningMoves(moves) > 0) {
      meter.step();
      return Cursor.decode(moves[0]);
    }
    if (meter.random().nextDouble() < slipRate) {
      List<Move> careless = new ArrayList<>(position.legalMoves());
      for (int i = cursor.losingMoves(moves) - 1; i >= 0 && careless.size() > 1; i--) {
        careless.remove(Cursor.decode(moves[i]));
      }
      return meter.pick(careless);
    }
    Move best =
        Forest.search(
            position, settings, meter.random(), () -> meter.steps() < maxSteps && meter.step());
    return position.ruleset().rules() instanceof RectangleRules
        ? meter.pick(Twins.of(position.board(), best))
        : best;
  }

  /** Sets a search's options. Not thread-safe. */
  public static final class Builder {
    private double exploration = Settings.DEFAULT_EXPLORATION;
    private int threads = 1;
    private long maxMemory = (long) Settings.DEFAULT_MEBIBYTES << 20;
    private long maxSteps = Long.MAX_VALUE;
    private double slipRate;

    private Builder() {}

    /** Sets how much the search favours little-tried moves over promising ones. */
    public Builder exploration(double weight) {
      checkArgument(weight >= 0 && weight <= 100, "exploration must be 0 to 100, not %s", weight);
      this.exploration = weight;
      return this;
    }

    /** Sets how many threads search. With more than one, a seed no longer repeats the moves. */
    public Builder threads(int threads) {
      checkArgument(threads >= 1, "threads must be at least 1, not %s", threads);
      this.threads = threads;
      return this;
    }

    /** Sets the most bytes that the trees of all threads may take; each gets at least 64 KiB. */
    public Builder maxMemory(long bytes) {
      checkArgument(bytes >= 0, "memory cannot be negative: %s", bytes);
      this.maxMemory = bytes;
      return this;
    }

    /** Weakens the player: it stops after this many steps, however large its budget. */
    public Builder maxSteps(long steps) {
      checkArgument(steps >= 0, "steps cannot be negative: %s", steps);
      this.maxSteps = steps;
      return this;
    }

    /**
     * Weakens the player: this share of its moves is random. It still takes a win in one, and does
     * not lose on the spot while it has a choice.
     */
    public Builder slipRate(double share) {
      checkArgument(share >= 0 && share <= 1, "the slip rate must be 0 to 1, not %s", share);
      this.slipRate = share;
      return this;
    }

    /** Returns a new player. */
    public Mcts build() {
      return new Mcts(this);
    }
  }
}
