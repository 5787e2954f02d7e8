package io.github.ferdos.ai.search.mcts;

import io.github.ferdos.ai.knowledge.Knowledge.Tuning.Sharing;
import io.github.ferdos.ai.knowledge.MoveSet;
import io.github.ferdos.core.engine.Engine;

/**
 * Rapid action value estimation: a move that has been good later in a game is likely to be good
 * now. Each node counts such <em>shared</em> results for its moves, and they stand in for a move's
 * own until it has enough. Under {@link Sharing#GRAVE} the shared results of a young node start
 * from those of the whole search, so that it need not learn again what every node before it has
 * learnt.
 */
final class Rave {
  /** The averages of the whole search are of about this many latest games. */
  private static final float MEMORY = 500;

  /** They start from this many results that are no better than usual. */
  private static final float CAUTION = 4;

  private final boolean learns;

  /** The visits at which a move's own results and its shared results weigh the same. */
  private final float balance;

  /** A node's shared results start from this many that are as expected. */
  private final float prior;

  // By a move's key: by how much its games have ended better than its side's usually do, and how
  // many of them that average rests on.
  private final float[] gains = new float[MoveSet.KEYS];
  private final float[] games = new float[MoveSet.KEYS];

  private float whiteAverage;
  private float allGames;

  Rave(Sharing sharing) {
    learns = sharing == Sharing.GRAVE;
    balance = learns ? 600 : 100;
    prior = learns ? 80 : 4;
  }

  /** Takes in a game from the root, with its result for a side. */
  void learn(MoveSet played, int side, int result) {
    if (learns) {
      float white = side == Engine.WHITE ? result : -result;
      allGames = Math.min(allGames + 1, MEMORY);
      whiteAverage += (white - whiteAverage) / (allGames + 1);
      for (int i = 0; i < played.size(); i++) {
        int key = played.keyAt(i);
        float gain = (white - whiteAverage) * (1 - 2 * (key & 1));
        games[key] = Math.min(games[key] + 1, MEMORY);
        gains[key] += (gain - gains[key]) / (games[key] + CAUTION);
      }
    }
  }

  /**
   * Returns the shared result of a side's move, from its total and count at a node of an average.
   */
  float shared(int side, int move, int total, int count, float average) {
    return (total + prior * (average + gains[MoveSet.key(side, move)])) / (count + prior);
  }

  /** Returns the value of a move, from its own average in so many visits and its shared result. */
  float blend(float own, float visits, float shared) {
    return (own * visits + shared * balance) / (visits + balance);
  }
}
