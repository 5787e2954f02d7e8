package io.github.ferdos.ai;

import io.github.ferdos.core.Position;
import io.github.ferdos.core.Symmetry;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;

/** One game of each kind, small enough for {@link Minimax}. */
final class SmallGames {
  static final String ALL = "io.github.ferdos.ai.SmallGames#starts";

  private SmallGames() {}

  static Stream<Named<Position>> starts() {
    Position normal = Fixtures.start("normal", "4x4").play("a1 d4 b1 c4 d2 a3 c3");
    return Stream.of(
            normal,
            Fixtures.disguise(normal, Symmetry.NONE),
            Fixtures.start("misere", "5x4").play("a1 a2 b1 b2 c3 c1 d3 d2 e2 e4 a4"),
            Fixtures.start("handicap", "3x3"),
            Fixtures.start("shapes:shape=line3", "3x3"),
            Fixtures.start("shapes:shape=line3,gravity=yes", "4x3"),
            Fixtures.start("shapes:shape=line3,goal=avoid", "3x3"),
            Fixtures.start("shapes:shape=line3,goal=maker", "3x3"),
            Fixtures.start("shapes:shape=line3,turn=2", "3x3"))
        .map(start -> Named.of(start.toString(), start));
  }

  static Position randomGame(Position start, Random random) {
    Position game = start;
    while (!game.isOver()) {
      game = game.play(game.legalMoves().get(random.nextInt(game.legalMoves().size())));
    }
    return game;
  }

  /** Returns the unfinished positions of some random games. */
  static Stream<Position> positions(Position start, int games) {
    Random random = new Random(1);
    return Stream.generate(() -> randomGame(start, random))
        .limit(games)
        .flatMap(end -> Stream.iterate(end, at -> at.ply() > start.ply(), Position::undo))
        .map(Position::undo);
  }
}
