package io.github.ferdos.app.match;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.Uninterruptibles;
import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.GameClock;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.app.gtp.ChildProcess;
import io.github.ferdos.app.gtp.Client;
import io.github.ferdos.app.gtp.Server;
import io.github.ferdos.app.io.Console;
import io.github.ferdos.app.io.ExplainedException;
import io.github.ferdos.app.io.Patience;
import io.github.ferdos.app.plugins.Plugins;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Players in JVMs of their own, each running {@link Host}. A JVM serves one player and one game at
 * a time. It is kept for that player's next game unless something went wrong, since a new one is
 * slow to start and slow to think. Thread-safe.
 */
public final class Isolation implements AutoCloseable {
  private record Jvm(String spec, Client client) {}

  private final List<Path> jars;
  private final int maxIdle;
  private final Deque<Jvm> idle = new ArrayDeque<>();

  public Isolation(List<Path> jars, int maxIdle) {
    this.jars = jars;
    this.maxIdle = maxIdle;
  }

  /** Returns a player that waits for its JVM until it is interrupted. */
  public Strategy newPlayer(String spec) {
    Jvm kept = take(spec);
    Jvm jvm = kept == null ? new Jvm(spec, launch()) : kept;
    call(jvm, Host.CREATE + " " + URLEncoder.encode(spec, UTF_8));
    return new Strategy() {
      @Override
      public Move choose(Position position, Budget budget) {
        return chooseOrResign(position, budget)
            .orElseThrow(() -> new ExplainedException("the player resigned"));
      }

      @Override
      public Optional<Move> chooseOrResign(Position position, Budget budget) {
        String answer = call(jvm, Host.question(Host.CHOOSE, position, budget));
        return answer.equals(Host.NONE) ? Optional.empty() : Optional.of(Move.parse(answer));
      }

      @Override
      public Move chooseOpening(Position position, int plies, Budget budget) {
        String question = Host.question(Host.OPEN, position, budget);
        return Move.parse(call(jvm, question + " " + plies));
      }

      @Override
      public boolean swaps(Position position, Colour first, Budget budget) {
        String question = Host.question(Host.SWAPS, position, budget);
        return Boolean.parseBoolean(call(jvm, question + " " + first));
      }

      @Override
      public void close() {
        if (!jvm.client.wasKilled()) {
          call(jvm, Host.CLOSE);
          keep(jvm);
        }
      }
    };
  }

  private static String call(Jvm jvm, String command) {
    Client.Reply reply = jvm.client.ask(command, Patience.FOREVER, () -> false);
    if (!reply.success()) {
      jvm.client.kill();
      throw new ExplainedException(reply.text());
    }
    return reply.text();
  }

  private Client launch() {
    long heap = Runtime.getRuntime().maxMemory() >> 20;
    List<String> command = new ArrayList<>(ChildProcess.javaCommand(Host.class, heap));
    jars.forEach(jar -> command.add(jar.toString()));
    try {
      return new Client("its JVM", command);
    } catch (IOException e) {
      throw new ExplainedException("cannot start a JVM: " + e.getMessage(), e);
    }
  }

  private synchronized @Nullable Jvm take(String spec) {
    Jvm found =
        idle.stream()
            .filter(jvm -> jvm.spec.equals(spec) && jvm.client.isAlive())
            .findFirst()
            .orElse(null);
    idle.remove(found);
    return found;
  }

  private synchronized void keep(Jvm jvm) {
    idle.addLast(jvm);
    if (idle.size() > maxIdle) {
      idle.removeFirst().client.kill();
    }
  }

  @Override
  public synchronized void close() {
    idle.forEach(jvm -> jvm.client.kill());
    idle.clear();
  }

  /**
   * What each JVM runs. It speaks GTP's form with commands of its own, which carry a whole position
   * and budget, so any variant and size will do. They are no part of the app's interface: both ends
   * are always the same jar.
   */
  public static final class Host {
    static final String CREATE = "create";
    static final String CHOOSE = "choose";
    static final String OPEN = "open";
    static final String SWAPS = "swaps";
    static final String CLOSE = "close";
    static final String NONE = "-";

    private final Plugins plugins;
    private @Nullable Strategy player;

    private Host(Plugins plugins) {
      this.plugins = plugins;
    }

    /** Serves until the input ends. The arguments are the plug-in jars. */
    public static void main(String[] args) throws IOException {
      Console console = Console.takeOver();
      Thread watch = new Thread(Host::haltWhenOrphaned);
      watch.setDaemon(true);
      watch.start();
      Host main = new Host(Plugins.load(Arrays.stream(args).map(Path::of).toList()));
      Server server = new Server();
      server.action(CREATE, 1, main::create);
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
}
