package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.app.view.Json;
import io.github.ferdos.app.web.BoardServer;
import io.github.ferdos.app.web.BoardServer.Settings;
import java.io.IOException;
import java.net.BindException;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "serve", description = "Serves a board to play on in a browser.")
final class ServeCommand extends BaseCommand {
  @Option(names = "--port", paramLabel = "N", description = "0 picks a free one (default: 8080).")
  int port = 8080;

  @Override
  void run() throws IOException {
    checkArgument(port >= 0 && port <= 65535, "--port \"%s\" is not 0 to 65535", port);
    Settings settings =
        new Settings(
            plugins().variants(),
            plugins().strategies(),
            usualStart(),
            playerBudget(),
            threadCount());
    try (BoardServer server = BoardServer.start(port, settings)) {
      warnOfLoadFailures();
      String url = server.address().toString();
      printResult(Json.of("url", url), "The board is at " + url + " (Ctrl-C stops it)");
      new CountDownLatch(1).await();
    } catch (BindException e) {
      throw new IllegalArgumentException(
          "cannot listen on port \"%s\": %s; choose another with --port"
              .formatted(port, e.getMessage()),
          e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
