package io.github.ferdos.ai.tree;

import io.github.ferdos.ai.model.Crew;
import io.github.ferdos.ai.model.State;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;

/** One tree for each thread. They share nothing while they grow, and then vote. */
public final class Forest {
  private Forest() {}

  /** Searches an unfinished position for as long as {@code step} allows, or until it is proved. */
  public static Move search(
      Position position, Settings settings, SplittableRandom random, BooleanSupplier step) {
    List<Tree> trees = new ArrayList<>();
    for (int i = 0; i < settings.threads(); i++) {
      Pool pool = new Pool(settings.maxBytes() / settings.threads());
      trees.add(new Tree(State.of(position), pool, (float) settings.exploration(), random.split()));
    }
    try (Crew crew = new Crew()) {
      for (Tree tree : trees.subList(1, trees.size())) {
        crew.start(() -> grow(tree, step, crew));
      }
      grow(trees.get(0), step, crew);
    }
    Map<Integer, Vote> votes = new LinkedHashMap<>();
    for (Tree tree : trees) {
      tree.votes().forEach(vote -> votes.merge(vote.move(), vote, Vote::plus));
    }
    return votes.isEmpty()
        ? position.legalMoves().get(0) // Every move loses at once.
        : Cursor.decode(Vote.winner(votes.values()));
  }

  private static void grow(Tree tree, BooleanSupplier step, Crew crew) {
    while (!crew.isDismissed() && step.getAsBoolean()) {
      tree.step();
      if (tree.isSettled()) {
        crew.dismiss();
      }
    }
  }
}
