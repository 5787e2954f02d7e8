package io.github.ferdos.app.gtp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.GameClock;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.plugins.Plugins;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What an {@link Isolation} JVM runs. It speaks GTP's form with commands of its own, which carry a
 * whole position and budget, so any variant and size will do. They are no part of the app's
 * interface: both ends are always the same jar.
 */
public final class IsolatedMain {
  static final String CHOOSE = "choose";
  static final String OPEN = "open";
  static final String SWAPS = "swaps";
  static final String CLOSE = "close";
  static final String NONE = "-";

  private final Plugins plugins;
  private @Nullable Strategy player;

  private IsolatedMain(Plugins plugins) {
    this.plugins = plugins;
  }

  /** Serves until the input ends. The arguments are the plug-in jars. */
  public static void main(String[] args) throws IOException {
    Console console = Console.takeOver();
    Thread watch = new Thread(IsolatedMain::haltWhenOrphaned);
    watch.setDaemon(true);
    watch.start();
    IsolatedMain main = new IsolatedMain(Plugins.load(Arrays.stream(args).map(Path::of).toList()));
    Server server = new Server();
    server.action("create", 1, main::create);
    server.query(CHOOSE, 6, main::choose);
    server.query(OPEN, 7, main::open);
    server.query(SWAPS, 7, main::swaps);
    server.action(CLOSE, 0, none -> requireNonNull(main.player).close());
    server.serve(console);
    Runtime.getRuntime().halt(0);
  }

  /**
   * A parent that is killed outright runs no shutdown hook, and a spinning player reads no input.
   * The parent may seem alive until it is collected, but this process gets a new one at once.
   */
  private static void haltWhenOrphaned() {
    Optional<ProcessHandle> parent = ProcessHandle.current().parent();
    while (ProcessHandle.current().parent().equals(parent)) {
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(200));
    }
    Runtime.getRuntime().halt(1);
  }

  static String createCommand(String spec) {
    return "create " + URLEncoder.encode(spec, UTF_8);
  }

  private void create(List<String> words) {
    player = plugins.strategies().create(URLDecoder.decode(words.get(0), UTF_8));
  }

  /** Returns a command with a position and a budget, which are six words. */
  static String question(String name, Position position, Budget budget) {
    return String.join(
        " ",
        name,
        URLEncoder.encode(position.toString(), UTF_8),
        budget.timeLimit().map(Duration::toString).orElse(NONE),
        budget.stepLimit().isPresent() ? Long.toString(budget.stepLimit().getAsLong()) : NONE,
        Long.toString(budget.seed().orElseThrow()),
        budget
            .clock()
            .map(clock -> clock.remaining() + " " + clock.increment())
            .orElse(NONE + " " + NONE));
  }

  private String choose(List<String> words) {
    Optional<Move> move = requireNonNull(player).chooseOrResign(position(words), budget(words));
    return move.map(Move::toString).orElse(NONE);
  }

  private String open(List<String> words) {
    int plies = Integer.parseInt(words.get(6));
    Move move = requireNonNull(player).chooseOpening(position(words), plies, budget(words));
    return requireNonNull(move, "it returned null").toString();
  }

  private String swaps(List<String> words) {
    Colour first = Colour.parse(words.get(6));
    return Boolean.toString(requireNonNull(player).swaps(position(words), first, budget(words)));
  }

  private Position position(List<String> words) {
    return Position.parse(URLDecoder.decode(words.get(0), UTF_8), plugins.variants());
  }

  private static Budget budget(List<String> words) {
    Budget budget = Budget.unlimited().withSeed(Long.parseLong(words.get(3)));
    budget = words.get(1).equals(NONE) ? budget : budget.withTime(Duration.parse(words.get(1)));
    budget = words.get(2).equals(NONE) ? budget : budget.withSteps(Long.parseLong(words.get(2)));
    if (!words.get(4).equals(NONE)) {
      budget =
          budget.withClock(
              GameClock.of(Duration.parse(words.get(4)), Duration.parse(words.get(5))));
    }
    return budget;
  }
}
