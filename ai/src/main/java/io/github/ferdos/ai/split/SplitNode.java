package io.github.ferdos.ai.split;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.ai.guide.Games;
import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A position of a {@link SplitTree}, which stands for all that are the same by symmetry. */
final class SplitNode {
  final Position position;

  /** Whether its answer took no search. */
  final boolean obvious;

  /** The side that gets its way in the tree's question, once that is proved. */
  @Nullable Colour prevails;

  /** The {@link JobAnswer#guess}, once a job here has run out of its budget. */
  @Nullable Integer guess;

  /** Where the moves that are worth trying lead, the likeliest first; null until it is split. */
  @Nullable List<SplitNode> children;

  private final Colour side;

  /** Starts with what is known, without a search, of whether a side wins. */
  SplitNode(Position position, Colour side) {
    this.position = position;
    this.side = side;
    if (position.isOver()) {
      prevails = position.winner().orElse(side.opposite());
    } else {
      Knowledge knowledge = Games.knowledge(position);
      Answer answer = knowledge.test(target(knowledge));
      prevails = answer == Answer.OPEN ? null : answer == Answer.YES ? mover() : mover().opposite();
    }
    obvious = prevails != null;
  }

  Colour mover() {
    return position.toMove();
  }

  boolean isOpen() {
    return prevails == null;
  }

  void settle(Colour proved) {
    checkArgument(
        prevails == null || prevails == proved, "the answers disagree about \"%s\"", position);
    prevails = proved;
  }

  /** Returns where the solver would go from an open node, in its order. */
  List<Position> candidates() {
    Knowledge knowledge = Games.knowledge(position);
    int target = target(knowledge);
    int[] moves = knowledge.engine().newMoveArray();
    int count = knowledge.test(target) == Answer.OPEN ? knowledge.candidates(target, moves) : 0;
    List<Position> next = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int move = Candidate.bringBest(moves, i, count);
      if (i == 0 || !knowledge.isDominated(move, moves, i)) {
        next.add(position.play(Cursor.decode(move)));
      }
    }
    return next;
  }

  private int target(Knowledge knowledge) {
    return mover() == side || !knowledge.canDraw() ? Scores.ANY_WIN : Scores.DRAW;
  }
}
