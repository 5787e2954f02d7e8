package io.github.ferdos.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Futures;
import com.google.gson.JsonParser;
import io.github.ferdos.app.io.Console;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.net.URI;
import java.util.concurrent.FutureTask;

/** A run of {@code serve --json} in this JVM, which must end well when it is closed. */
public final class Serving implements AutoCloseable {
  private final FutureTask<Integer> exit;
  private final Thread thread;
  private final BufferedReader printed;

  public Serving(String... args) throws IOException {
    PipedReader pipe = new PipedReader();
    PrintWriter out = new PrintWriter(new PipedWriter(pipe), true);
    Console console = new Console(new BufferedReader(Reader.nullReader()), out, out, false, false);
    printed = new BufferedReader(pipe);
    exit = new FutureTask<>(() -> FerdosCommand.run(console, args));
    thread = new Thread(exit);
    thread.start();
  }

  /** Waits for the address, which is printed once. */
  public URI readAddress() throws IOException {
    return URI.create(
        JsonParser.parseString(printed.readLine()).getAsJsonObject().get("url").getAsString());
  }

  @Override
  public void close() {
    thread.interrupt();
    assertThat(Futures.getUnchecked(exit)).isZero();
  }
}
