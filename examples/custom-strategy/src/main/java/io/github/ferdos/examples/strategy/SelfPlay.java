package io.github.ferdos.examples.strategy;

import io.github.ferdos.ai.Analysis;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Mcts;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.match.Match;
import io.github.ferdos.ai.match.Results;
import io.github.ferdos.ai.match.Sprt;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Trains a {@link Model} on its own games of misère 7×7 for a minute, and then tests it. */
public final class SelfPlay {
  private static final Duration TRAINING = Duration.ofMinutes(1);
  private static final Budget MOVE = Budget.steps(400);

  /** Random first moves, without which Black would win nearly every game in the same way. */
  private static final int OPENING = 6;

  private SelfPlay() {}

  public static void main(String[] arguments) {
    Position start = Variants.load().get("misere").start(Size.of(7));
    Model model = new Model();
    Random random = new Random(1);
    int games = 0;
    for (long began = System.nanoTime(); System.nanoTime() - began < TRAINING.toNanos(); games++) {
      learnFromOneGame(model, start, random);
    }
    System.out.println("Trained on " + games + " games.");

    Match.Builder test = match(model, start).player("untrained", () -> player(new Model()));
    Results results = test.sprt(Sprt.of(0, 50)).games(2000).build().play();
    System.out.println("Against its untrained self: " + results.score("trained"));
    System.out.println(results.verdict().orElseThrow());

    Match.Builder rival = match(model, start).player("mcts", Strategies::mcts).games(200);
    System.out.println("Against mcts at equal steps: " + rival.build().play().score("trained"));
    rival.budget(Budget.time(Duration.ofMillis(5))).threads(1);
    System.out.println("Against mcts at equal time: " + rival.build().play().score("trained"));
  }

  static Mcts player(Model model) {
    return Mcts.builder().evaluator(model).build();
  }

  static void learnFromOneGame(Model model, Position start, Random random) {
    Mcts player = player(model);
    List<Analysis> searches = new ArrayList<>();
    Position position = start;
    while (!position.isOver()) {
      if (position.ply() < OPENING) {
        position =
            position.play(position.legalMoves().get(random.nextInt(position.legalMoves().size())));
      } else {
        Analysis analysis = player.analyse(position, MOVE.withSeed(random.nextLong()));
        searches.add(analysis);
        position = position.play(analysis.line().get(0));
      }
    }
    for (Analysis analysis : searches) {
      Colour mover = analysis.position().toMove();
      model.train(analysis, position.winner().map(winner -> winner == mover ? 1 : -1).orElse(0));
    }
  }

  private static Match.Builder match(Model model, Position start) {
    return Match.builder(start)
        .player("trained", () -> player(model))
        .budget(MOVE.withSeed(1))
        .openingPlies(OPENING);
  }
}
