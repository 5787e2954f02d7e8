package io.github.ferdos.app.gtp;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.app.io.ExplainedException;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Players in JVMs of their own, each running {@link IsolatedMain}. A JVM serves one player and one
 * game at a time. It is kept for that player's next game unless something went wrong, since a new
 * one is slow to start and slow to think. Thread-safe.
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
    call(jvm, IsolatedMain.createCommand(spec));
    return new Strategy() {
      @Override
      public Move choose(Position position, Budget budget) {
        return chooseOrResign(position, budget)
            .orElseThrow(() -> new ExplainedException("the player resigned"));
      }

      @Override
      public Optional<Move> chooseOrResign(Position position, Budget budget) {
        String answer = call(jvm, IsolatedMain.question(IsolatedMain.CHOOSE, position, budget));
        return answer.equals(IsolatedMain.NONE)
            ? Optional.empty()
            : Optional.of(Move.parse(answer));
      }

      @Override
      public Move chooseOpening(Position position, int plies, Budget budget) {
        String question = IsolatedMain.question(IsolatedMain.OPEN, position, budget);
        return Move.parse(call(jvm, question + " " + plies));
      }

      @Override
      public boolean swaps(Position position, Colour first, Budget budget) {
        String question = IsolatedMain.question(IsolatedMain.SWAPS, position, budget);
        return Boolean.parseBoolean(call(jvm, question + " " + first));
      }

      @Override
      public void close() {
        if (!jvm.client.wasKilled()) {
          call(jvm, IsolatedMain.CLOSE);
          keep(jvm);
        }
      }
    };
  }

  private static String call(Jvm jvm, String command) {
    Client.Reply reply = jvm.client.ask(command, Client.FOREVER, () -> false);
    if (!reply.success()) {
      jvm.client.kill();
      throw new ExplainedException(reply.text());
    }
    return reply.text();
  }

  private Client launch() {
    long heap = Runtime.getRuntime().maxMemory() >> 20;
    List<String> command = new ArrayList<>(ChildProcess.javaCommand(IsolatedMain.class, heap));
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
}
