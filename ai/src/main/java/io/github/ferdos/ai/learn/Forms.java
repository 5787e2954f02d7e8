package io.github.ferdos.ai.learn;

import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Transform;
import io.github.ferdos.core.internal.GridMaps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Draws the symmetries by which a game's examples are multiplied. */
final class Forms {
  private final Size size;
  private final List<Transform> listed;
  private final boolean anyOrder;

  Forms(Position start) {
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
