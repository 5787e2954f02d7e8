package io.github.ferdos.ai.search.opening;

import com.google.common.collect.AbstractIterator;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The unfinished positions that lie so many plies ahead, in random order, and one of each set that
 * symmetry makes alike. Each is found by a random walk, so a sample of a vast number costs little.
 */
public final class Starts extends AbstractIterator<Position> {
  /** Where nearly every game ends sooner, a walk gives up after trying so many moves. */
  private static final int PATIENCE = 20_000;

  private final Position root;
  private final int plies;
  private final SplittableRandom random;
  private final BooleanSupplier stop;

  /** The canonical boards that have been given, or that lead to no more. */
  private final Set<Board> spent = new HashSet<>();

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
    if (left == 0 || spent.contains(board)) {
      return spent.add(board) ? position : null;
    }
    List<Move> moves = new ArrayList<>(position.legalMoves());
    for (int i = moves.size() - 1; i >= 0 && tries++ < PATIENCE && !stop.getAsBoolean(); i--) {
      Collections.swap(moves, i, random.nextInt(i + 1));
      Position found = walk(position.play(moves.get(i)), left - 1);
      if (found != null) {
        return found;
      }
    }
    spent.add(board);
    return null;
  }
}
