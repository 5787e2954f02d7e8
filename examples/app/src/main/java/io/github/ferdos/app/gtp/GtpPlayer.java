package io.github.ferdos.app.gtp;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import com.google.common.primitives.Longs;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.GameClock;
import io.github.ferdos.ai.Meter;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.app.io.Patience;
import io.github.ferdos.app.io.UserFiles;
import io.github.ferdos.core.Briefing;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import io.github.ferdos.core.Ruleset;
import io.github.ferdos.core.Size;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The player {@code gtp:COMMAND}, an outside program. It has no provider on purpose: nothing that
 * looks a player up by name, for a web page or a record, can start a program.
 */
public final class GtpPlayer implements Strategy {
  private static final String PREFIX = "gtp:";
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*+)\"|'([^']*+)'");
  private static final Pattern WORD = Pattern.compile("(?:" + QUOTED + "|\\P{javaWhitespace})++");
  private static final String NO_LIMIT = "time_settings 0 1 0";
  private static final Duration GRACE = Duration.ofSeconds(10);
  private static final Duration UNTIMED = Duration.ofMinutes(1);

  private final List<String> command;

  /** Whether a match does the timing, and interrupts a player that is too slow. */
  private final boolean refereed;

  private final TimeWatch watch;
  private Client client;
  private Duration patience;
  private BooleanSupplier cancelled = () -> false;

  // What the engine has been told: the start of its game, the moves since, and its time settings.
  private @Nullable Position toldStart;
  private final List<Move> told = new ArrayList<>();
  private String toldTime = NO_LIMIT;

  /** Whether the engine has accepted any command that gives it its time. */
  private boolean hasTime;

  /** Whether the engine knows a command, for each that it has been asked about. */
  private final Map<String, Boolean> known = new HashMap<>();

  private GtpPlayer(List<String> command, boolean refereed, TimeWatch watch) {
    this.watch = watch;
    this.command = command;
    this.refereed = refereed;
    this.patience = refereed ? Patience.FOREVER : UNTIMED;
    this.client = launch(command);
  }

  public static boolean isNamedBy(String spec) {
    return spec.regionMatches(true, 0, PREFIX, 0, PREFIX.length());
  }

  /** Refuses, with the cause, a game that GTP cannot express. */
  public static void checkPlayable(Position position) {
    GtpPositions.fromUsualStart(position);
  }

  /**
   * Returns the rulesets that GTP can express at this size.
   *
   * @throws IllegalArgumentException with the cause, if there is none
   */
  public static List<Ruleset> playable(List<Ruleset> rulesets, Size size) {
    List<Ruleset> playable = new ArrayList<>();
    IllegalArgumentException refusal = null;
    for (Ruleset ruleset : rulesets) {
      try {
        playable.add(GtpPositions.checkedForEngine(ruleset.start(size)).ruleset());
      } catch (IllegalArgumentException e) {
        refusal = e;
      }
    }
    if (playable.isEmpty() && refusal != null) {
      throw refusal;
    }
    return playable;
  }

  /**
   * Starts the program.
   *
   * @throws IllegalArgumentException if it cannot be started
   */
  public static Strategy start(String spec) {
    return new GtpPlayer(commandOf(spec), false, new TimeWatch(warning -> {}));
  }

  /**
   * Returns a factory that starts the program for each game, and waits until it answers, so that
   * starting does not count against its first move.
   *
   * @param warnings gets at most one phrase, if the engine does not keep to its time
   * @throws IllegalArgumentException if it cannot be started, or GTP cannot express the game
   */
  public static Supplier<Strategy> forMatch(
      String spec, Position start, Consumer<String> warnings) {
    checkPlayable(start);
    List<String> command = commandOf(spec);
    launch(command).close();
    TimeWatch watch = new TimeWatch(warnings);
    return () -> {
      GtpPlayer player = new GtpPlayer(command, true, watch);
      player.require("protocol_version");
      return player;
    };
  }

  private static List<String> commandOf(String spec) {
    List<String> command = split(UserFiles.checkSpelling(spec.substring(PREFIX.length())));
    checkArgument(!command.isEmpty(), "\"%s\" names no program; write \"gtp:python3 ai.py\"", spec);
    return command;
  }

  private static Client launch(List<String> command) {
    try {
      Client client = new Client("the engine", command);
      ChildProcess.Reaper.watch(client.child.process.pid());
      return client;
    } catch (IOException e) {
      String cause = String.valueOf(Throwables.getRootCause(e).getMessage());
      throw new IllegalArgumentException(
          "cannot run \"%s\": %s"
              .formatted(command.get(0), cause.replaceFirst("^error=\\d+, ", "")),
          e);
    }
  }

  @Override
  public Move choose(Position position, Budget budget) {
    return chooseOrResign(position, budget).orElseThrow(() -> client.fault("resigned"));
  }

  /**
   * GTP cannot stop a search. If the caller will not wait, the program is killed and started anew.
   */
  @Override
  public Optional<Move> chooseOrResign(Position position, Budget budget) {
    Meter meter = budget.withoutClock().withTime(Patience.FOREVER).start(position);
    Position game = GtpPositions.fromUsualStart(position);
    cancelled = meter::isStopped;
    if (!refereed) {
      patience =
          budget
              .clock()
              .map(GameClock::remaining)
              .or(budget::timeLimit)
              .map(time -> time.multipliedBy(2).plus(GRACE))
              .orElse(UNTIMED);
    }
    try {
      if (!meter.isStopped()) {
        tellGame(game, budget);
        tellTime(position, budget);
        Stopwatch stopwatch = Stopwatch.createStarted();
        Optional<Move> move = generate(position);
        watch.add(position, budget, stopwatch.elapsed());
        return move;
      }
    } catch (CancellationException ignored) {
      // Any legal move will do.
    }
    return Optional.of(meter.pick(position.legalMoves()));
  }

  private void tellGame(Position game, Budget budget) {
    Position start = game.ruleset().start(game.board().size());
    List<Move> moves = game.moves();
    if (client.wasKilled()) {
      client = launch(command);
      toldStart = null;
      toldTime = NO_LIMIT;
    }
    boolean goesOn = moves.size() >= told.size() && moves.subList(0, told.size()).equals(told);
    boolean isNew = !start.equals(toldStart) || !goesOn;
    if (isNew) {
      newGame(start);
    }
    // Settings start an engine's clock again, so a running one is told only the time left.
    String time = timeSettings(budget);
    boolean changed = !time.equals(toldTime) && budget.clock().isEmpty();
    if (changed || (isNew && !time.equals(NO_LIMIT))) {
      hasTime = ask(time).success();
      toldTime = time;
    }
    Position at = game.start().play(told);
    for (Move move : moves.subList(told.size(), moves.size())) {
      tellPass(at);
      require("play " + move.colour() + " " + Vertices.of(at).vertex(move.cell()));
      told.add(move);
      at = at.play(move);
    }
    tellPass(game);
  }

  /** Some engines wait for a forced pass. Others make it themselves, and refuse to be told. */
  private void tellPass(Position at) {
    if (Briefing.of(at).isAfterPass()) {
      ask("play " + at.toMove().opposite() + " pass");
    }
  }

  private void newGame(Position start) {
    if (knows(GtpEngine.VARIANT_COMMAND)) {
      require(GtpEngine.VARIANT_COMMAND + " " + start.ruleset());
    }
    client.child.noteDescendants();
    require("boardsize " + start.board().size().columns());
    require("clear_board");
    toldStart = start;
    told.clear();
  }

  private void tellTime(Position position, Budget budget) {
    Optional<Duration> time = budget.timeFor(position);
    GameClock clock = budget.clock().orElse(null);
    if (time.isPresent() && knows(GtpEngine.TIME_COMMAND)) {
      String left =
          clock == null ? "" : " " + decimal(clock.remaining()) + " " + decimal(clock.increment());
      hasTime |= ask(GtpEngine.TIME_COMMAND + " " + decimal(time.get()) + left).success();
    } else if (clock != null && knows("time_left")) {
      // GTP has no increment, so an engine sees it only as time that comes back.
      Colour colour = GtpPositions.nextColour(position);
      hasTime |= ask("time_left " + colour + " " + whole(clock.remaining(), 0) + " 0").success();
    }
    if (time.isPresent() && !hasTime) {
      watch.warn("refuses to be told its time");
    }
  }

  /** Less than a second is sent as one, because zero would mean that the game is lost. */
  private static String timeSettings(Budget budget) {
    return budget
        .clock()
        .map(clock -> "time_settings " + whole(clock.remaining(), 1) + " 0 0")
        .or(() -> budget.timeLimit().map(time -> "time_settings 0 " + whole(time, 1) + " 1"))
        .orElse(NO_LIMIT);
  }

  /** The standard commands take whole seconds. Rounded down, they never make an engine late. */
  private static long whole(Duration time, long least) {
    return Longs.constrainToRange(time.toSeconds(), least, Integer.MAX_VALUE);
  }

  private static String decimal(Duration time) {
    BigDecimal fraction = BigDecimal.valueOf(time.toNanosPart() / 1000, 6);
    return fraction.add(BigDecimal.valueOf(time.toSeconds())).stripTrailingZeros().toPlainString();
  }

  private boolean knows(String name) {
    return known.computeIfAbsent(name, key -> ask("known_command " + key).text().equals("true"));
  }

  private Optional<Move> generate(Position position) {
    Colour colour = GtpPositions.nextColour(position);
    String answer = require("genmove " + colour);
    if (answer.equalsIgnoreCase("resign")) {
      return Optional.empty();
    }
    Move move = Vertices.of(position).cell(answer).map(cell -> Move.of(cell, colour)).orElse(null);
    if (move == null || !position.legalMoves().contains(move)) {
      throw client.fault("chose " + Client.quote(answer) + ", which is not a legal move");
    }
    told.add(move);
    return Optional.of(move);
  }

  private String require(String line) {
    Client.Reply reply = ask(line);
    if (!reply.success()) {
      throw client.fault("refused " + Client.quote(line) + ": " + Client.quote(reply.text()));
    }
    return reply.text();
  }

  private Client.Reply ask(String line) {
    return client.ask(line, patience, cancelled);
  }

  @Override
  public void close() {
    client.close();
    watch.judge();
  }

  /** Splits a command at spaces outside quotes. Nothing else is special: there is no shell. */
  static List<String> split(String command) {
    checkArgument(
        CharMatcher.anyOf("\"'").matchesNoneOf(QUOTED.matcher(command).replaceAll("")),
        "the command \"%s\" has a quote that is not closed",
        command);
    return WORD.matcher(command)
        .results()
        .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
        .toList();
  }

  /** Compares the time that an engine uses with what it is given, over a match. Thread-safe. */
  static final class TimeWatch {
    /** What the pipes and a busy machine may add to a move. */
    private static final Duration OVERHEAD = Duration.ofMillis(20);

    private final Consumer<String> warnings;
    private boolean warned;
    private int moves;
    private boolean clocked;
    private Duration given = Duration.ZERO;
    private Duration used = Duration.ZERO;

    TimeWatch(Consumer<String> warnings) {
      this.warnings = warnings;
    }

    /** Counts a move, unless there was no time limit or no choice. */
    synchronized void add(Position position, Budget budget, Duration taken) {
      Optional<Duration> time = budget.timeFor(position);
      if (time.isPresent() && position.legalMoves().size() > 1) {
        moves++;
        clocked = budget.clock().isPresent();
        given = given.plus(time.get());
        used = used.plus(taken);
      }
    }

    /**
     * Judges the games so far. An engine may share a clock out as it likes, until that runs out.
     */
    synchronized void judge() {
      boolean more =
          !clocked && used.minus(OVERHEAD.multipliedBy(moves)).compareTo(given.multipliedBy(2)) > 0;
      if (moves >= 3 && (more || used.compareTo(given.dividedBy(10)) < 0)) {
        warn(
            "uses far %s time than it is given: %s ms a move, of %s ms"
                .formatted(
                    more ? "more" : "less",
                    used.dividedBy(moves).toMillis(),
                    given.dividedBy(moves).toMillis()));
      }
    }

    synchronized void warn(String what) {
      if (!warned) {
        warned = true;
        warnings.accept(what + ", so the match may be unequal");
      }
    }
  }
}
