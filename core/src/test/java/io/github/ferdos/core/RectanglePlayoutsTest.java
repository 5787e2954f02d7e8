package io.github.ferdos.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.core.engine.Deck;
import io.github.ferdos.core.engine.Engine;
import io.github.ferdos.core.engine.RectangleEngine;
import io.github.ferdos.core.internal.Lcg;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tuned random games, against a plain twin that plays the same deal move by move. */
class RectanglePlayoutsTest {
  @ParameterizedTest
  @CsvSource({
    "2x2, 0",
    "4x4, 0",
    "5x5, 3",
    "9x9, 0",
    "25x11, 3",
    "2x12, 0",
    "3x25, 3",
    "19x19, 0",
    "25x25, 3"
  })
  void aPlayoutFollowsEveryMoveThatWasPlayedOrTakenBack(String size, int startStones) {
    SplittableRandom random = new SplittableRandom(1);
    Ruleset ruleset = Ruleset.of(Variant.of("game", RectangleRules.normal()));
    Position start = ruleset.start(Size.parse(size));
    for (int stone = 0; stone < startStones; stone++) {
      start = start.play(start.legalMoves().get(random.nextInt(start.legalMoves().size())));
    }
    if (startStones > 0) {
      Board board = start.board();
      start = ruleset.start(board.withBlocked(board.emptyCells().get(0)), start.toMove());
    }
    RectangleEngine engine = (RectangleEngine) start.cursor().engine;
    RectangleEngine twin = (RectangleEngine) start.cursor().engine;
    short[] deck = new Deck(twin).cells;
    int[] moves = engine.newMoveArray();
    for (int step = 0; step < 2_000; step++) {
      long seed = random.nextLong();
      int depth = twin.depth();
      playOut(twin, deck, seed);
      assertThat(engine.playout(seed)).isEqualTo(twin.winner());
      assertThat(engine.playoutLength()).isEqualTo(twin.depth() - depth);

      int kept = step % 50 < 5 ? 0 : random.nextInt(depth / 2, depth + 1);
      engine.undoTo(kept);
      twin.undoTo(kept);
      for (int more = random.nextInt(engine.rows()); more > 0; more--) {
        int move = moves[random.nextInt(engine.legalMoves(moves))];
        engine.play(move);
        if (engine.isOver()) {
          engine.undo();
        } else {
          twin.play(move);
        }
      }
    }
  }

  private static void playOut(RectangleEngine engine, short[] deck, long seed) {
    long random = seed;
    for (int dealt = 0; dealt < deck.length && engine.winner() == Engine.NOBODY; dealt++) {
      random = Lcg.next(random);
      int cell = Deck.deal(deck, dealt, random);
      if (engine.isEmpty(cell)) {
        engine.play(cell | engine.colour());
      }
    }
  }
}
