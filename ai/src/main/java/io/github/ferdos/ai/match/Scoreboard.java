package io.github.ferdos.ai.match;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Table;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.record.GameRecord;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts games in whatever order they end, and keeps none of them. */
final class Scoreboard {
  private final Table<String, String, Score> scores = HashBasedTable.create();

  /** White's half points, for each pair of which only one game has ended. */
  private final Map<Integer, Integer> halfPairs = new HashMap<>();

  void add(Fixture fixture, GameRecord game) {
    int white =
        game.winner().map(side -> side == Colour.WHITE ? Score.WIN : Score.LOSS).orElse(Score.DRAW);
    Integer otherWhite = halfPairs.remove(fixture.pair());
    if (otherWhite == null) {
      halfPairs.put(fixture.pair(), white);
    }
    for (Colour side : Colour.values()) {
      Map<String, Score> row = scores.row(fixture.player(side));
      String opponent = fixture.player(side.opposite());
      int points = pointsOf(side, white);
      Score score =
          row.getOrDefault(opponent, Score.NONE)
              .withGame(side, points, game.forfeitReason().isPresent());
      row.put(
          opponent,
          otherWhite == null
              ? score
              : score.withPair(points + pointsOf(side.opposite(), otherWhite)));
    }
  }

  Results results(List<String> players) {
    return new Results(players, scores);
  }

  private static int pointsOf(Colour side, int white) {
    return side == Colour.WHITE ? white : Score.WIN - white;
  }
}
