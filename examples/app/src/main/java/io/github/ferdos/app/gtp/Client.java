package io.github.ferdos.app.gtp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.github.ferdos.app.io.ExplainedException;
import io.github.ferdos.app.io.Patience;
import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;

/**
 * The controller's side of the protocol, talking to one process. After any fault but a refused
 * command, the process is killed.
 */
public final class Client implements AutoCloseable {
  private static final Duration TO_QUIT = Duration.ofSeconds(1);

  public record Reply(boolean success, String text) {}

  private final String name;
  final ChildProcess child;
  private final Reader in;
  private final Writer out;

  /** Pipes ignore interrupts and may block for ever, so another thread reads and writes them. */
  private final ExecutorService pipes =
      Executors.newSingleThreadExecutor(
          new ThreadFactoryBuilder().setDaemon(true).setNameFormat("ferdos-gtp").build());

  /** Starts a process, which messages call by this name. */
  public Client(String name, List<String> command) throws IOException {
    this.name = name;
    this.child = ChildProcess.start(command);
    this.in = child.process.inputReader(UTF_8);
    this.out = child.process.outputWriter(UTF_8);
  }

  public boolean wasKilled() {
    return pipes.isShutdown();
  }

  public boolean isAlive() {
    return !wasKilled() && child.process.isAlive();
  }

  /**
   * Sends a command and waits for the reply.
   *
   * @throws ExplainedException if the process ends, talks nonsense or is slower than the patience
   * @throws CancellationException if the caller is cancelled or interrupted first
   */
  public Reply ask(String command, Duration patience, BooleanSupplier cancelled) {
    Future<Reply> reply = pipes.submit(() -> exchange(command));
    try {
      return Patience.await(reply, patience, () -> watch(cancelled));
    } catch (TimeoutException e) {
      throw fault("gave no answer to " + quote(command) + " in " + patience.toSeconds() + " s");
    } catch (ExecutionException e) {
      throw fault(
          e.getCause() instanceof ExplainedException f ? f.toString() : child.explainSilence());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw giveUp();
    }
  }

  private void watch(BooleanSupplier cancelled) {
    if (cancelled.getAsBoolean()) {
      throw giveUp();
    }
    if (!child.process.isAlive()) {
      child.kill(); // What it started may be holding the pipe open.
    }
  }

  private CancellationException giveUp() {
    kill();
    return new CancellationException();
  }

  /** Kills the process, and returns an exception that says what it did. */
  ExplainedException fault(String what) {
    kill();
    return new ExplainedException(name + " " + what);
  }

  private Reply exchange(String command) throws IOException {
    out.write(command + "\n");
    out.flush();
    StringBuilder reply = new StringBuilder();
    while (true) {
      String line = Server.readLine(in);
      if (line == null) {
        throw new IOException("end of output");
      }
      if (line.isBlank() && !reply.isEmpty()) {
        return new Reply(reply.charAt(0) == '=', reply.substring(1).strip());
      }
      reply.append(line.isBlank() ? "" : line + " ");
      boolean marked = reply.isEmpty() || reply.charAt(0) == '=' || reply.charAt(0) == '?';
      if (!marked || reply.length() > Server.MAX_LINE) {
        throw new ExplainedException(
            "answered %s with %s, which is not GTP"
                .formatted(quote(command), quote(reply.toString())));
      }
    }
  }

  static String quote(String text) {
    return '"' + Ascii.truncate(text.strip(), 60, "...") + '"';
  }

  public void kill() {
    pipes.shutdown();
    child.kill();
  }

  /** Asks the process to quit, and makes sure of it. */
  @Override
  public void close() {
    try {
      if (isAlive()) {
        child.noteDescendants();
        ask("quit", TO_QUIT, () -> false);
        out.close();
        child.awaitExit();
      }
    } catch (ExplainedException | CancellationException | IOException ignored) {
      // It need not go politely.
    } finally {
      kill();
    }
  }
}
