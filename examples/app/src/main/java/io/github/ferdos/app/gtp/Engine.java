package io.github.ferdos.app.gtp;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.ferdos.app.gtp.Server.SYNTAX_ERROR;

import com.google.common.primitives.Doubles;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.NotationException;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import java.io.IOException;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The commands of {@code ferdos gtp}, and the game that they act on. */
public final class Engine implements AutoCloseable {
  private static final String PASS = "pass";
  private static final String ILLEGAL_MOVE = "illegal move";

  private final Variants variants;
  private final Supplier<Strategy> players;
  private final Budget given;
  private Strategy player;
  private Position position;
  private @Nullable Duration allowed;

  /** Passes made since the game ended. Two of them are how a Go program learns that it has. */
  private int passes;

  /**
   * Creates an engine.
   *
   * @param given the limits from the command line, which a controller can only tighten
   * @throws IllegalArgumentException if GTP cannot express the game
   */
  public Engine(Position start, Variants variants, Supplier<Strategy> players, Budget given) {
    this.position = Dialect.checked(start);
    this.variants = variants;
    this.players = players;
    this.given = given;
    this.player = players.get();
  }

  /** Answers commands until {@code quit} or the end of the input. */
  public void serve(Console console, String version) throws IOException {
    Server server = new Server();
    server.query("name", 0, none -> "Ferdos");
    server.query("version", 0, none -> version);
    server.order("boardsize", 1, words -> restart(resized(words.get(0))));
    server.order("clear_board", 0, none -> restart(position.start()));
    server.order("komi", 1, words -> number(words.get(0)));
    server.order("play", 2, words -> play(colour(words.get(0)), words.get(1)));
    server.query("genmove", 1, words -> generate(colour(words.get(0))));
    server.order("undo", 0, none -> undo());
    server.query("showboard", 0, none -> "\n" + Dialect.diagram(position.board()));
    server.query("final_score", 0, none -> score());
    server.order(
        "time_settings",
        3,
        words -> setTime(number(words.get(0)), number(words.get(1)), number(words.get(2))));
    server.order(Dialect.SET_VARIANT, 1, words -> restart(startOf(variants.get(words.get(0)))));
    server.serve(console);
  }

  private Position resized(String side) {
    checkArgument(side.matches("[0-9]+"), SYNTAX_ERROR);
    try {
      return position.ruleset().start(Size.parse(side));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException("unacceptable size", e);
    }
  }

  private Position startOf(Ruleset ruleset) {
    try {
      return ruleset.start(position.board().size());
    } catch (IllegalArgumentException sizeRefused) {
      return ruleset.start();
    }
  }

  private void restart(Position start) {
    boolean used = position.ply() > 0;
    position = Dialect.checked(start);
    passes = 0;
    if (used) {
      Strategy old = player;
      player = players.get();
      old.close();
    }
  }

  private void play(Colour colour, String vertex) {
    if (vertex.equalsIgnoreCase(PASS)) {
      checkArgument(position.isOver(), ILLEGAL_MOVE);
      passes++;
      return;
    }
    Move move =
        Move.of(
            Dialect.cell(vertex).orElseThrow(() -> new IllegalArgumentException(SYNTAX_ERROR)),
            colour);
    checkArgument(position.legalMoves().contains(move), ILLEGAL_MOVE);
    position = position.play(move);
  }

  private String generate(Colour colour) {
    if (position.isOver()) {
      passes++;
      return PASS;
    }
    Colour next = Dialect.nextColour(position);
    checkArgument(colour == next, "wrong colour; the next stone is %s", next);
    Move move = player.choose(position, budget());
    checkArgument(move != null, "the player returned null for a move");
    position = position.play(move);
    return Dialect.vertex(move.cell());
  }

  private Budget budget() {
    Duration own = given.timeLimit().orElse(null);
    if (allowed != null && (own == null || allowed.compareTo(own) < 0)) {
      return given.withTime(allowed);
    }
    return own == null && given.stepLimit().isEmpty()
        ? given.withTime(Duration.ofSeconds(1))
        : given;
  }

  /** A period with no stones means no limit. Main time alone is spread over the whole board. */
  private void setTime(double main, double period, double stones) {
    checkArgument(main >= 0 && period >= 0 && stones >= 0, SYNTAX_ERROR);
    double seconds =
        stones > 0 && period > 0 ? period / stones : main / position.board().size().area();
    allowed = period > 0 && stones == 0 ? null : Duration.ofNanos(Math.round(seconds * 1e9));
  }

  private void undo() {
    if (passes > 0) {
      passes--;
    } else {
      checkArgument(position.ply() > 0, "cannot undo");
      position = position.undo();
    }
  }

  private String score() {
    checkArgument(position.isOver(), "cannot score");
    return position.winner().map(side -> side == Colour.WHITE ? "W+1" : "B+1").orElse("0");
  }

  private static Colour colour(String word) {
    try {
      return Colour.parse(word);
    } catch (NotationException e) {
      throw new IllegalArgumentException(SYNTAX_ERROR, e);
    }
  }

  private static double number(String word) {
    Double number = Doubles.tryParse(word);
    if (number == null || !Double.isFinite(number)) {
      throw new IllegalArgumentException(SYNTAX_ERROR);
    }
    return number;
  }

  @Override
  public void close() {
    player.close();
  }
}
