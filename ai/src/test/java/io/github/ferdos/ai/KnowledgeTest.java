package io.github.ferdos.ai;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.internal.Games;
import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Cursor;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.engine.PatternEngine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;

/** Every claim of every kind of knowledge against plain minimax, with no search in between. */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE, tries = 375)
class KnowledgeTest {
  private static final int PLIES = 3;

  @Provide
  Arbitrary<Position> endings() {
    return Arbitraries.oneOf(
        Endings.ofRectangles(8),
        Endings.ofShapes(8),
        Arbitraries.longs().map(seed -> RandomRules.ending(seed, 5)),
        Endings.ofShapes(8),
        Endings.ofTweaks(8),
        Endings.ofTweaks(8),
        Endings.ofRectangles(7)
            .map(position -> Fixtures.disguise(position, Symmetry.PERMUTATIONS)));
  }

  @Property(seed = "1")
  void everyBoundBracketsTheTrueScore(@ForAll("endings") Position root) {
    walk(
        root,
        node -> {
          for (int target : node.targets()) {
            assertThat(node.knowledge.test(target))
                .as("%s, target %s", node.position, target)
                .isIn(Answer.OPEN, Answer.exactly(node.score(), target));
          }
          assertThat(node.knowledge.canDraw() || node.score() != Scores.DRAW).isTrue();
        });
  }

  @Property(seed = "2")
  void noMoveThatIsLeftOutIsNeeded(@ForAll("endings") Position root) {
    walk(
        root,
        node -> {
          int[] moves = node.knowledge.engine().newMoveArray();
          int count = node.knowledge.candidates(moves);
          int best = node.bestOf(moves, count);
          if (count == 0 && node.knowledge.engine() instanceof PatternEngine) {
            assertThat(node.knowledge.test(Scores.ANY_WIN))
                .as("%s", node.position)
                .isEqualTo(Answer.NO);
            assertThat(node.knowledge.test(Scores.DRAW))
                .as("%s", node.position)
                .isEqualTo(Answer.NO);
          }
          assertThat(Integer.signum(best))
              .as("%s", node.position)
              .isEqualTo(Integer.signum(node.score()));
          for (int target : node.targets()) {
            if (node.knowledge.test(target) == Answer.OPEN) {
              assertThat(node.bestOf(moves, node.knowledge.candidates(target, moves)) >= target)
                  .as("%s, target %s", node.position, target)
                  .isEqualTo(node.score() >= target);
            }
          }
        });
  }

  @Tag("slow")
  @Property(seed = "3")
  void aDominatedMoveIsNoBetterAndAnEquivalentOneIsAsGood(@ForAll("endings") Position root) {
    walk(
        root,
        node -> {
          int[] moves = node.knowledge.engine().newMoveArray();
          int[] candidates = Arrays.copyOf(moves, node.knowledge.candidates(moves));
          Arrays.setAll(candidates, i -> Candidate.move(moves[i]));
          for (int move : candidates) {
            for (int other : candidates) {
              if (other != move && node.knowledge.isDominated(move, new int[] {other}, 1)) {
                assertThat(node.scoreOf(move))
                    .as("%s", node.position)
                    .isLessThanOrEqualTo(node.scoreOf(other));
              }
            }
            int[] same = Arrays.copyOf(moves, node.knowledge.equivalentMoves(move, moves));
            Arrays.setAll(same, i -> moves[i]);
            assertThat(same).contains(move);
            assertThat(Arrays.stream(same).map(node::scoreOf)).containsOnly(node.scoreOf(move));
          }
        });
  }

  /**
   * As in a table: under one key, every target that was reached is below every one that was not.
   */
  @Property(seed = "4")
  void equalKeysMeanEqualScores(@ForAll("endings") Position root) {
    Map<String, Integer> reached = new HashMap<>();
    Map<String, Integer> missed = new HashMap<>();
    walk(
        root,
        node -> {
          long[] words = new long[node.knowledge.keyWords()];
          for (int target : node.targets()) {
            boolean open = node.knowledge.test(target) == Answer.OPEN;
            int tag = open ? node.knowledge.key(target, words) : Knowledge.NO_KEY;
            if (tag != Knowledge.NO_KEY && !node.position.equals(root)) {
              String key = tag + Arrays.toString(words);
              if (node.score() >= target) {
                reached.merge(key, target, Math::max);
              } else {
                missed.merge(key, target, Math::min);
              }
              assertThat(reached.getOrDefault(key, -Scores.LIMIT))
                  .as("%s", node.position)
                  .isLessThan(missed.getOrDefault(key, Scores.LIMIT));
            }
          }
        });
  }

  @Property(seed = "5")
  void anEstimateLeavesThePositionAsItWas(@ForAll("endings") Position root, @ForAll long seed) {
    Knowledge knowledge = Games.knowledge(root);
    int result = knowledge.estimate(new SplittableRandom(seed), new MoveSet());
    assertThat(result).isBetween(-Knowledge.WON, Knowledge.WON);
    assertThat(claims(knowledge)).isEqualTo(claims(Games.knowledge(root)));
  }

  private static List<Object> claims(Knowledge knowledge) {
    int[] moves = knowledge.engine().newMoveArray();
    int count = knowledge.candidates(moves);
    return List.of(
        knowledge.engine().depth(),
        knowledge.test(Scores.ANY_WIN),
        Arrays.toString(Arrays.copyOf(moves, count)));
  }

  /** Visits the unfinished positions within a few plies, all on one engine. */
  private static void walk(Position root, Consumer<Node> visit) {
    walk(new Node(root, Games.knowledge(root), new Minimax()), PLIES, new HashSet<>(), visit);
  }

  private static void walk(Node node, int plies, Set<Board> seen, Consumer<Node> visit) {
    visit.accept(node);
    for (Move move : plies > 0 ? node.position.legalMoves() : List.<Move>of()) {
      Position next = node.position.play(move);
      if (!next.isOver() && seen.add(next.board())) {
        node.knowledge.play(Cursor.encode(move));
        walk(new Node(next, node.knowledge, node.minimax), plies - 1, seen, visit);
        node.knowledge.undo();
      }
    }
  }

  private record Node(Position position, Knowledge knowledge, Minimax minimax) {
    /** Returns every question that a search can ask here. */
    List<Integer> targets() {
      List<Integer> targets = new ArrayList<>(List.of(Scores.ANY_WIN, Scores.DRAW));
      for (int end = knowledge.engine().clock(); end <= knowledge.engine().capacity() + 1; end++) {
        targets.addAll(List.of(Scores.win(end), Scores.denial(Scores.win(end))));
      }
      return targets;
    }

    int score() {
      return scoreAt(position);
    }

    int scoreOf(int move) {
      return scoreAt(position.play(Cursor.decode(move)));
    }

    int bestOf(int[] candidates, int count) {
      return Arrays.stream(candidates, 0, count)
          .map(candidate -> scoreOf(Candidate.move(candidate)))
          .max()
          .orElse(-Scores.LIMIT);
    }

    private int scoreAt(Position later) {
      Value value = minimax.value(later);
      Colour winner = value.winner().orElse(null);
      int sign = winner == null ? 0 : winner == position.toMove() ? 1 : -1;
      return sign * Scores.win(later.board().stoneCount() + value.plies().orElse(0));
    }
  }
}
