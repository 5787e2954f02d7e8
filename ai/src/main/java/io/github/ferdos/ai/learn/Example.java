package io.github.ferdos.ai.learn;

import io.github.ferdos.ai.Network;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Transform;
import java.util.Locale;
import java.util.Map;

/** A position from self-play, and what a network should learn of it. Immutable and thread-safe. */
public final class Example {
  private final int game;
  private final Size size;
  private final float[] planes;
  private final float[] policy;
  private final float value;
  private final float score;

  private Example(int game, Size size, float[] planes, float[] policy, float value, float score) {
    this.game = game;
    this.size = size;
    this.planes = planes;
    this.policy = policy;
    this.value = value;
    this.score = score;
  }

  static Example of(
      int game, Position position, Map<Move, Double> shares, double value, double score) {
    Size size = position.board().size();
    float[] policy = new float[2 * size.area()];
    shares.forEach(
        (move, share) -> {
          int plane = move.colour() == position.toMove() ? 0 : size.area();
          policy[plane + index(size, move.cell())] = share.floatValue();
        });
    return new Example(game, size, Network.planes(position), policy, (float) value, (float) score);
  }

  /** Returns the game's number, from 0. */
  public int game() {
    return game;
  }

  /** Returns the board's size. */
  public Size size() {
    return size;
  }

  /** Returns a copy of the position's {@linkplain Network planes}. */
  public float[] planes() {
    return planes.clone();
  }

  /** Returns a copy of the search's preference among the moves of planes 3 and 4. It sums to 1. */
  public float[] policy() {
    return policy.clone();
  }

  /** Returns the game's result for the mover: 1, 0 or -1. */
  public float value() {
    return value;
  }

  /** Returns the search's estimate of that result. */
  public float score() {
    return score;
  }

  /** Returns this example with its cells moved. */
  public Example transformed(Transform transform) {
    float[] movedPlanes = new float[planes.length];
    float[] movedPolicy = new float[policy.length];
    for (Cell cell : size.cells()) {
      int from = index(size, cell);
      int to = index(size, transform.apply(cell));
      copyCell(planes, from, movedPlanes, to);
      copyCell(policy, from, movedPolicy, to);
    }
    return new Example(game, size, movedPlanes, movedPolicy, value, score);
  }

  private void copyCell(float[] source, int from, float[] target, int to) {
    for (int plane = 0; plane < source.length; plane += size.area()) {
      target[plane + to] = source[plane + from];
    }
  }

  /** Returns text such as {@code game 3 on 5x5: value +1, score +0.25}. */
  @Override
  public String toString() {
    return String.format(
        Locale.ROOT, "game %d on %s: value %+.0f, score %+.2f", game, size, value, score);
  }

  private static int index(Size size, Cell cell) {
    return cell.row() * size.columns() + cell.column();
  }
}
