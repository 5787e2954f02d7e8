package io.github.ferdos.app.gtp;

import static com.google.common.base.Preconditions.checkArgument;
import static io.github.ferdos.app.gtp.Server.SYNTAX_ERROR;

import com.google.common.base.Stopwatch;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.GameClock;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.io.GameFiles;
import io.github.ferdos.app.io.UserFiles;
import io.github.ferdos.app.view.GameText;
import io.github.ferdos.core.Board;
import io.github.ferdos.core.Briefing;
import io.github.ferdos.core.Cell;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.NotationException;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variants;
import io.github.ferdos.core.record.GameRecord;
import io.github.ferdos.core.record.RecordReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The commands of {@code ferdos gtp}, and the game that they act on. */
public final class GtpEngine implements AutoCloseable {
  /** Ferdos's own command, which takes a variant's id, with options if any. */
  static final String VARIANT_COMMAND = "ferdos-variant";

  /** Ferdos's own: the seconds for a move, and under a clock the seconds left and the increment. */
  static final String TIME_COMMAND = "ferdos-time";

  private static final String PASS = "pass";
  private static final String RESIGN = "resign";
  private static final String ILLEGAL_MOVE = "illegal move";

  private final Variants variants;
  private final Supplier<Strategy> players;
  private final Budget given;
  private final TimeControl time = new TimeControl();
  private Strategy player;
  private Position position;

  /** The ply of each pass. Two after the end are how a Go program learns of it. */
  private final Multiset<Integer> passes = HashMultiset.create();

  /** Whether the controller is GoGui, which has its own names for cells. */
  private boolean goGui;

  /** Whether it became known in the middle of this game, whose stones must keep their names. */
  private boolean knownLate;

  /** Whether stones were set up with no word of who plays next. */
  private boolean eitherOpens;

  /**
   * Creates an engine.
   *
   * @param given the limits from the command line, which a controller can only tighten
   * @throws IllegalArgumentException if GTP cannot express the game
   */
  public GtpEngine(Position start, Variants variants, Supplier<Strategy> players, Budget given) {
    this.position = GtpPositions.checked(start);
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
    server.action("boardsize", 1, 2, words -> restart(resized(words)));
    server.action("clear_board", 0, none -> restart(startOf(position.ruleset())));
    server.action("komi", 1, words -> number(words.get(0)));
    server.action("play", 2, words -> play(colour(words.get(0)), words.get(1)));
    server.query("genmove", 1, words -> generate(colour(words.get(0))));
    server.query("reg_genmove", 1, words -> suggest(colour(words.get(0))));
    server.action("undo", 0, none -> undo());
    server.action("loadsgf", 1, 2, words -> restart(load(words, console)));
    server.query("showboard", 0, none -> "\n" + vertices().diagram(position));
    server.query("final_score", 0, none -> score());
    server.action(
        "time_settings",
        3,
        words -> time.set(seconds(words.get(0)), seconds(words.get(1)), count(words.get(2))));
    server.action(
        "time_left",
        3,
        words -> time.setLeft(colour(words.get(0)), seconds(words.get(1)), count(words.get(2))));
    server.action(TIME_COMMAND, 1, 3, this::setExactTime);
    server.action(VARIANT_COMMAND, 1, words -> restart(startOf(variants.get(words.get(0)))));
    server.action("gogui-setup", 0, Integer.MAX_VALUE, this::setUp);
    server.action("gogui-setup_player", 1, words -> setOpener(colour(words.get(0))));
    GoGuiRules.addTo(server, () -> position, this::vertices, this::meetGoGui);
    server.serve(console);
  }

  private Position resized(List<String> sides) {
    checkArgument(sides.stream().allMatch(side -> side.matches("[0-9]+")), SYNTAX_ERROR);
    try {
      return position.ruleset().start(Size.parse(String.join("x", sides)));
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

  /** Returns a file's first game, as it stood before the move with the given number, if any. */
  private Position load(List<String> words, Console console) {
    int before = words.size() > 1 ? count(words.get(1)) : Integer.MAX_VALUE;
    try {
      RecordReader reader = RecordReader.of(variants).withUsualRuleset(position.ruleset());
      Path file = UserFiles.path(words.get(0));
      GameRecord game;
      try (Stream<Supplier<GameRecord>> games =
          GameFiles.read(file, UserFiles.open(file), reader)) {
        game = games.findFirst().orElseThrow().get();
      }
      GameText.otherRules(game).ifPresent(console::printError);
      Position loaded = game.position();
      while (loaded.ply() > 0 && loaded.ply() >= before) {
        loaded = loaded.undo();
      }
      return GtpPositions.checked(loaded);
    } catch (IllegalArgumentException e) {
      // The protocol fixes the reply, so the cause goes to the log.
      console.printError(String.valueOf(e.getMessage()));
      throw new IllegalArgumentException("cannot load file", e);
    }
  }

  /** Places stones, given as pairs of a colour and a vertex, on a board where none was played. */
  private void setUp(List<String> words) {
    checkArgument(words.size() % 2 == 0, SYNTAX_ERROR);
    checkArgument(position.board().equals(startOf(position.ruleset()).board()), "board not empty");
    Board board = Board.empty(position.board().size());
    for (List<String> pair : Lists.partition(words, 2)) {
      Move stone = Move.of(cell(pair.get(1)), colour(pair.get(0)));
      checkArgument(board.isEmpty(stone.cell()), ILLEGAL_MOVE);
      board = board.with(stone);
    }
    restart(position.ruleset().start(board));
    eitherOpens = true;
  }

  private void setOpener(Colour colour) {
    checkArgument(position.ply() == 0, "a move has been played");
    Position opened = GtpPositions.withNextStone(colour, position);
    if (!opened.isOver()) {
      checkNextStone(colour, opened);
    }
    position = opened;
    eitherOpens = false;
  }

  private static void checkNextStone(Colour colour, Position game) {
    Colour next = GtpPositions.nextColour(game);
    checkArgument(colour == next, "wrong colour; the next stone is %s", next);
  }

  /** Returns the position in which a controller means a stone of this colour to be played. */
  private Position before(Colour colour) {
    return eitherOpens && position.ply() == 0
        ? GtpPositions.withNextStone(colour, position)
        : GtpPositions.openedBy(colour, position);
  }

  private void restart(Position game) {
    GtpPositions.checked(game);
    if (position.ply() > 0) {
      Strategy old = player;
      player = players.get();
      old.close();
    }
    position = game;
    passes.clear();
    knownLate = false;
    eitherOpens = false;
    time.restart();
  }

  private void play(Colour colour, String vertex) {
    if (vertex.equalsIgnoreCase(PASS)) {
      checkArgument(mustPass(colour), ILLEGAL_MOVE);
      passes.add(position.ply());
      return;
    }
    Move move = Move.of(cell(vertex), colour);
    Position before = before(colour);
    checkArgument(before.legalMoves().contains(move), ILLEGAL_MOVE);
    position = before.play(move);
  }

  private boolean mustPass(Colour colour) {
    return position.isOver()
        || (colour != position.toMove() && Briefing.of(position).isAfterPass());
  }

  private String generate(Colour colour) {
    if (mustPass(colour)) {
      passes.add(position.ply());
      return PASS;
    }
    Stopwatch stopwatch = Stopwatch.createStarted();
    Optional<Position> after = choose(colour, given);
    time.charge(colour, stopwatch.elapsed());
    position = after.orElse(position);
    return answer(after);
  }

  /** The seed is fixed, so that a regression test repeats. */
  private String suggest(Colour colour) {
    return mustPass(colour) ? PASS : answer(choose(colour, given.withSeed(given.seed().orElse(0))));
  }

  /** Returns the position after the player's move, or nothing if it resigns. */
  private Optional<Position> choose(Colour colour, Budget own) {
    Position before = before(colour);
    checkNextStone(colour, before);
    Budget budget = time.limit(own, before, colour);
    boolean unlimited = budget.timeLimit().isEmpty() && budget.stepLimit().isEmpty();
    return player
        .chooseOrResign(before, unlimited ? budget.withTime(Duration.ofSeconds(1)) : budget)
        .map(before::play);
  }

  private String answer(Optional<Position> after) {
    return after
        .flatMap(Position::lastMove)
        .map(move -> vertices().vertex(move.cell()))
        .orElse(RESIGN);
  }

  private void setExactTime(List<String> words) {
    checkArgument(words.size() != 2, SYNTAX_ERROR);
    time.setExact(
        seconds(words.get(0)),
        words.size() == 1 ? null : GameClock.of(seconds(words.get(1)), seconds(words.get(2))));
  }

  private void undo() {
    if (!passes.remove(position.ply())) {
      checkArgument(position.ply() > 0, "cannot undo");
      position = position.undo();
    }
  }

  private String score() {
    checkArgument(position.isOver(), "cannot score");
    return position.winner().map(side -> side == Colour.WHITE ? "W+1" : "B+1").orElse("0");
  }

  @Override
  public void close() {
    player.close();
  }

  private static Colour colour(String word) {
    try {
      return Colour.parse(word);
    } catch (NotationException e) {
      throw new IllegalArgumentException(SYNTAX_ERROR, e);
    }
  }

  private void meetGoGui() {
    knownLate |= !goGui && !position.equals(startOf(position.ruleset()));
    goGui = true;
  }

  private Vertices vertices() {
    return goGui && !knownLate ? Vertices.forGoGui(position) : Vertices.of(position);
  }

  private Cell cell(String word) {
    return vertices().cell(word).orElseThrow(() -> new IllegalArgumentException(SYNTAX_ERROR));
  }

  private static double number(String word) {
    Double number = Doubles.tryParse(word);
    if (number == null || !Double.isFinite(number)) {
      throw new IllegalArgumentException(SYNTAX_ERROR);
    }
    return number;
  }

  private static int count(String word) {
    return Ints.saturatedCast((long) Math.ceil(notNegative(word)));
  }

  /** GTP has only whole seconds, but a fraction can mean nothing else. */
  private static Duration seconds(String word) {
    return Duration.ofNanos(Math.round(notNegative(word) * 1e9));
  }

  private static double notNegative(String word) {
    double number = number(word);
    checkArgument(number >= 0, SYNTAX_ERROR);
    return number;
  }
}
