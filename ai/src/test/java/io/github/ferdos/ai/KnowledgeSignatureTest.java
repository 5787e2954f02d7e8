package io.github.ferdos.ai;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.knowledge.Candidate;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.ai.knowledge.Proof;
import io.github.ferdos.ai.knowledge.Score;
import io.github.ferdos.ai.knowledge.Verdict;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Symmetry;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.engine.Engine;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * {@link KnowledgeTest} shows that no claim is false, which would also hold if none were made. This
 * counts the claims, over seeded games that do not depend on them. Better knowledge settles more,
 * and leaves fewer moves, keys and nodes; a refactoring changes nothing.
 */
class KnowledgeSignatureTest {
  private static final Variants VARIANTS = Variants.load();
  private static final String AS_CODE = "as code: ";

  @ParameterizedTest
  @CsvFileSource(resources = "/signatures/claims.tsv", delimiter = '\t', numLinesToSkip = 1)
  void fixedGamesMeetFixedClaims(String game, int positions, String expected) {
    Tally tally = new Tally(Games.knowledge(parse(game)));
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < positions; i++) {
      tally.addPosition();
      advance(tally.knowledge, random);
    }
    assertThat(tally).as(game).hasToString(expected);
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/signatures/solves.tsv", delimiter = '\t', numLinesToSkip = 1)
  void aFixedSolveTakesFixedNodes(String game, String expected) {
    Solution solution = Solver.create().solve(parse(game), Budget.steps(50_000));
    assertThat(solution.value() + ", " + solution.nodes() + " nodes").as(game).isEqualTo(expected);
  }

  private static Position parse(String game) {
    Position position = Position.parse(game.replace(AS_CODE, ""), VARIANTS);
    return game.startsWith(AS_CODE) ? Fixtures.disguise(position, Symmetry.MIRROR) : position;
  }

  /** Plays at random, if it can without ending the game or giving it away. At the end, restarts. */
  private static void advance(Knowledge knowledge, SplittableRandom random) {
    Engine engine = knowledge.engine();
    int[] moves = engine.newMoveArray();
    int[] replies = engine.newMoveArray();
    for (int count = engine.legalMoves(moves); count > 0; ) {
      int pick = random.nextInt(count--);
      knowledge.play(moves[pick]);
      if (!engine.isOver() && (count == 0 || engine.movesWonBy(engine.side(), replies) == 0)) {
        return;
      }
      knowledge.undo();
      moves[pick] = moves[count];
    }
    engine.undoTo(0);
  }

  private static final class Tally {
    /** Questions about the length of a game reach this many stones ahead. */
    private static final int AHEAD = 9;

    private final Knowledge knowledge;
    private final Engine engine;
    private final SplittableRandom random = new SplittableRandom(1);
    private final MoveSet played = new MoveSet();
    private final Set<String> keys = new HashSet<>();
    private final int[] candidates;
    private int settled;
    private int moves;

    /** A checksum of what proves nothing: merits, ratings and estimates. */
    private int guesses;

    Tally(Knowledge knowledge) {
      this.knowledge = knowledge;
      engine = knowledge.engine();
      candidates = engine.newMoveArray();
    }

    void addPosition() {
      settled += knowledge.proof() == Proof.OPEN ? 0 : 1;
      addMoves(knowledge.candidates(candidates));
      addTarget(Score.ANY_WIN);
      addTarget(Score.DRAW);
      for (int end = engine.stones() + 1; end <= engine.stones() + AHEAD; end++) {
        addTarget(Score.win(end));
        addTarget(Score.denial(Score.win(end)));
      }
      addGuess(knowledge.rate(Engine.WHITE));
      addGuess(knowledge.rate(Engine.BLACK));
      addGuess(knowledge.estimate(random, played));
    }

    private void addTarget(int target) {
      Verdict verdict = knowledge.test(target);
      if (verdict != Verdict.OPEN) {
        settled++;
        return;
      }
      long[] key = new long[knowledge.keyWords()];
      int tag = knowledge.key(target, key);
      if (tag != Knowledge.NO_KEY) {
        keys.add(tag + Arrays.toString(key));
      }
      addMoves(knowledge.candidates(target, candidates));
    }

    private void addMoves(int count) {
      for (int i = 0; i < count; i++) {
        moves += knowledge.isDominated(Candidate.move(candidates[i]), candidates, i) ? 0 : 1;
        addGuess(candidates[i]);
      }
    }

    private void addGuess(int guess) {
      guesses = 31 * guesses + guess;
    }

    @Override
    public String toString() {
      return settled
          + " settled, "
          + moves
          + " moves, "
          + keys.size()
          + " keys, guesses "
          + Integer.toHexString(guesses);
    }
  }
}
