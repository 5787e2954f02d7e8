package io.github.ferdos.ai.knowledge.rectangle;

import io.github.ferdos.ai.knowledge.Answer;
import io.github.ferdos.ai.knowledge.Knowledge;
import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.ai.knowledge.Scores;
import io.github.ferdos.core.engine.RectangleEngine;
import java.util.SplittableRandom;

/**
 * A rectangle game that is still being set up. Until the sides alternate it knows only equal lines,
 * and that no set-up stone ends the game. From then on it leaves everything to the knowledge of the
 * game itself.
 */
public final class SetUp extends Knowledge {
  private final RectangleEngine engine;
  private final Knowledge game;
  private final Lines lines;
  private final int[] scratch;

  /** Wraps the knowledge of the game that follows, which stands on the same engine. */
  public SetUp(Lines lines, Knowledge game) {
    super(lines.engine, game.canDraw(), game.tuning());
    engine = lines.engine;
    this.game = game;
    this.lines = lines;
    scratch = engine.newMoveArray();
  }

  private boolean isDone() {
    return engine.turns().alternate(engine.clock());
  }

  @Override
  public void play(int move) {
    game.play(move);
  }

  @Override
  protected Answer testInPlay(int target) {
    if (isDone()) {
      return game.test(target);
    }
    int end = engine.clock();
    while (!engine.turns().alternate(end)) {
      end++;
    }
    return Answer.of(-Scores.win(end + 1), Scores.win(end + 1), target);
  }

  @Override
  public int candidates(int[] candidates) {
    return isDone()
        ? game.candidates(candidates)
        : lines.distinctMoves(engine.colour(), candidates);
  }

  @Override
  public boolean isDominated(int move, int[] candidates, int count) {
    return isDone() && game.isDominated(move, candidates, count);
  }

  @Override
  public int equivalentMoves(int move, int[] moves) {
    return lines.equivalentMoves(move, moves);
  }

  @Override
  public int keyWords() {
    return game.keyWords();
  }

  /** Any key says how many stones there are, and Black makes every set-up move below the root. */
  @Override
  public int key(int target, long[] key) {
    return game.key(target, key);
  }

  @Override
  public int estimate(SplittableRandom random, MoveSet played) {
    int depth = engine.depth();
    while (!isDone() && !engine.isOver()) {
      play(scratch[random.nextInt(candidates(scratch))]);
    }
    int side = engine.side();
    int result = engine.isOver() ? 0 : game.estimate(random, played);
    engine.undoTo(depth);
    return sign(side) * result;
  }

  @Override
  public int rate(int side) {
    return game.rate(side);
  }
}
