package io.github.ferdos.ai.learn;

import io.github.ferdos.ai.Analysis;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.stream.Stream;

/** One game of self-play, and what its player thought at each move. */
final class Game {
  private record Ply(Position position, Map<Move, Double> policy, OptionalDouble score) {}

  final Random random;

  private final int number;
  private final List<Ply> plies = new ArrayList<>();
  private Position position;

  /** Starts after up to so many random moves, none of which ends the game. */
  Game(int number, Position start, int openingPlies, long seed) {
    this.number = number;
    random = new Random(seed);
    position = start;
    for (int left = random.nextInt(openingPlies + 1); left > 0; left--) {
      List<Move> moves = position.legalMoves();
      Position next = position.play(moves.get(random.nextInt(moves.size())));
      if (next.isOver()) {
        break;
      }
      position = next;
    }
  }

  Position position() {
    return position;
  }

  /** Plays the move of a player that shows nothing else. */
  void play(Move move) {
    plies.add(new Ply(position, Map.of(move, 1.0), OptionalDouble.empty()));
    position = position.play(move);
  }

  /** Draws a move from a search's policy, at a temperature that falls as the game goes on. */
  void play(Analysis analysis, double firstTemperature) {
    Map<Move, Double> policy = analysis.policy();
    double halvings = plies.size() / Math.sqrt(position.board().size().area());
    Move move = draw(policy, firstTemperature * StrictMath.pow(0.5, halvings));
    plies.add(new Ply(position, policy, OptionalDouble.of(analysis.score())));
    position = position.play(move);
  }

  /** A move's weight is its share to the power of 1 / temperature. */
  private Move draw(Map<Move, Double> policy, double temperature) {
    double most = Collections.max(policy.values());
    Move drawn = policy.keySet().iterator().next();
    double total = 0;
    for (Map.Entry<Move, Double> entry : policy.entrySet()) {
      double share = entry.getValue();
      double weight = share == most ? 1 : StrictMath.pow(share / most, 1 / temperature);
      total += weight;
      if (random.nextDouble() * total < weight) {
        drawn = entry.getKey();
      }
    }
    return drawn;
  }

  /** Returns a finished game's examples, which are made as they are taken. */
  Stream<Example> examples() {
    return plies.stream()
        .map(
            ply -> {
              Colour mover = ply.position.toMove();
              int value = position.winner().map(winner -> winner == mover ? 1 : -1).orElse(0);
              return Example.of(number, ply.position, ply.policy, value, ply.score.orElse(value));
            });
  }
}
