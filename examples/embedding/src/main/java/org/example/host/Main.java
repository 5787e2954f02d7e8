package org.example.host;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.check.StrategyContract;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.check.RulesContract;
import java.time.Duration;

/** Uses each part of the library once, and prints what it found. */
public final class Main {
  public static void main(String[] args) {
    Variants variants = Variants.load();
    Strategies players = Strategies.load();
    System.out.println("variants: " + variants);
    System.out.println("players: " + players);

    Position game = variants.get("row").start(Size.of(3));
    game = game.play(players.create("first").choose(game, Budget.steps(1)));
    game = game.play(players.create("mcts").choose(game, Budget.steps(100)));
    System.out.println("winner: " + game.winner().orElseThrow());

    Position small = variants.get("misère").start(Size.of(3));
    System.out.println(
        "draw: " + Solver.create().solve(small, Budget.unlimited()).value().isDraw());
    RulesContract.of(new Row()).withSize(Size.of(3)).check();
    StrategyContract.of(new First()).withTolerance(Duration.ofSeconds(10)).check();
  }
}
