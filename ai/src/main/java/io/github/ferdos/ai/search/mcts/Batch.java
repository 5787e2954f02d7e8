package io.github.ferdos.ai.search.mcts;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import io.github.ferdos.ai.Network;
import io.github.ferdos.ai.search.Planes;
import io.github.ferdos.core.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Leaves of one tree or several that wait for one call to a network, whose answer it checks. */
final class Batch {
  /** A tanh in single precision may round to just outside its range. */
  private static final float MAX_VALUE = 1.0001f;

  /** Takes the answer for one position, whose logits start at a place in the policy. */
  interface Asker {
    void answer(float value, float[] policy, int from);
  }

  private final Network network;
  private final Size size;
  private final int area;
  private final int capacity;
  private final List<Asker> leaves = new ArrayList<>();
  private float[] planes = {};
  private float[] policy = {};
  private float[] values = {};

  Batch(Network network, Size size, int capacity) {
    this.network = network;
    this.size = size;
    this.area = size.area();
    this.capacity = capacity;
  }

  boolean isEmpty() {
    return leaves.isEmpty();
  }

  boolean isFull() {
    return leaves.size() == capacity;
  }

  /** Adds the position at which the planes' engine stands. */
  void add(Planes position, Asker leaf) {
    int from = length(leaves.size());
    leaves.add(leaf);
    if (planes.length == from) {
      planes = Arrays.copyOf(planes, length(Math.min(capacity, 2 * leaves.size())));
    }
    position.write(planes, from);
  }

  private int length(int positions) {
    return positions * Planes.COUNT * area;
  }

  /** Asks the network. Any thread may do so, since it touches no tree. */
  void evaluate() {
    int count = leaves.size();
    if (count == 0) {
      return;
    }
    float[] input = planes.length == length(count) ? planes : Arrays.copyOf(planes, length(count));
    Network.Output outputs =
        requireNonNull(network.evaluate(input, count, size), "the network gave null");
    // Copies, since the network may serve another batch from the same arrays.
    policy = outputs.policy().clone();
    values = outputs.value().clone();
    checkState(
        values.length == count,
        "the network gave %s values for a batch of %s",
        values.length,
        count);
    checkState(
        policy.length == count * 2 * area,
        "the network gave a policy of %s logits, where %s positions x 2 x %s cells need %s",
        policy.length,
        count,
        area,
        count * 2 * area);
    for (float value : values) {
      if (!(Math.abs(value) <= MAX_VALUE)) {
        throw new IllegalStateException(
            "the network gave the value " + value + ", which is not from -1 to 1");
      }
    }
    for (float logit : policy) {
      if (!(logit < Float.POSITIVE_INFINITY)) {
        throw new IllegalStateException("the network gave " + logit + " for a logit of its policy");
      }
    }
  }

  /** Hands each leaf its answer, and empties the batch. */
  void deliver() {
    for (int i = 0; i < leaves.size(); i++) {
      leaves.get(i).answer(values[i], policy, i * 2 * area);
    }
    leaves.clear();
  }
}
