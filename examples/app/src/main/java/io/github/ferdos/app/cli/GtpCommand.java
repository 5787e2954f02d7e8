package io.github.ferdos.app.cli;

import io.github.ferdos.app.gtp.GtpEngine;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "gtp", description = "Runs a Go Text Protocol engine on standard input and output.")
final class GtpCommand extends BaseCommand {
  @Option(names = "--player", paramLabel = "P", description = "Who moves (default: mcts).")
  String player = "mcts";

  @Override
  void run() throws IOException {
    try (GtpEngine engine =
        new GtpEngine(usualStart(), plugins().variants(), () -> strategy(player), budget())) {
      engine.serve(console(), FerdosCommand.version());
    }
  }
}
