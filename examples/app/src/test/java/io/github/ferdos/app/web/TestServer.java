package io.github.ferdos.app.web;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.app.web.BoardServer.Settings;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Options;
import io.github.ferdos.core.Outcome;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.SimpleVariant;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Optional;

/** A server with the built-in and example plug-ins, and some awkward ones of its own. */
final class TestServer {
  static final String MARKUP = "<img src=x> & <b>bold</b>";

  private TestServer() {}

  static BoardServer start() throws IOException {
    return start("normal");
  }

  static BoardServer start(String variant) throws IOException {
    Variants variants = variants();
    Strategies players =
        Strategies.load()
            .with(player("first", (position, budget) -> position.legalMoves().get(0)))
            .with(player("swapper", new Swapper()))
            .with(player("cheat", (position, budget) -> Move.parse("y25=w")))
            .with(player("crash", TestServer::crash));
    Budget budget = Budget.steps(2000).withSeed(1);
    return BoardServer.start(
        0, new Settings(variants, players, variants.get(variant).start(), budget, 2));
  }

  static Variants variants() throws IOException {
    URL[] examples = {Path.of("../custom-variant/target/classes").toUri().toURL()};
    return Variants.load(new URLClassLoader(examples, TestServer.class.getClassLoader()))
        .with(new Holed())
        .with(new Mute());
  }

  private static StrategyProvider player(String id, Strategy strategy) {
    return StrategyProvider.of(id, () -> strategy);
  }

  private static Move crash(Object position, Budget budget) {
    throw new StackOverflowError("too\ndeep");
  }

  /** Opens on the last cell, always swaps, and otherwise takes the first cell. */
  private static final class Swapper implements Strategy {
    @Override
    public Move choose(Position position, Budget budget) {
      return position.legalMoves().get(0);
    }

    @Override
    public Move chooseOpening(Position position, int plies, Budget budget) {
      return position.legalMoves().get(position.legalMoves().size() - 1);
    }

    @Override
    public boolean swaps(Position position, Colour first, Budget budget) {
      return true;
    }
  }

  /** The normal game with b2 blocked, and markup for a description. */
  private static final class Holed extends SimpleVariant {
    Holed() {
      super("holed", MARKUP);
    }

    @Override
    public Board start(Size size) {
      return Board.empty(size).withBlocked(Cell.parse("b2"));
    }

    @Override
    public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
      return RectangleRules.normal().outcome(board, move, mover);
    }
  }

  /** Fails when asked for anything but its id. */
  private static final class Mute implements Variant {
    @Override
    public String id() {
      return "mute";
    }

    @Override
    public String description() {
      throw new UnsupportedOperationException("no words");
    }

    @Override
    public Rules rules(Options options) {
      throw new UnsupportedOperationException("no rules");
    }
  }
}
