package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.ai.Census;
import io.github.ferdos.app.io.ExplainedException;
import io.github.ferdos.app.view.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "count", description = "Counts move sequences and position classes at each ply.")
final class CountCommand extends BaseCommand {
  private static final String ROW = "%3s %10s  %s";

  @Option(names = "--depth", paramLabel = "D", description = "The last ply (default: the end).")
  int depth = Integer.MAX_VALUE;

  @Mixin Source.Moves position = new Source.Moves();

  @Override
  void run() {
    checkArgument(depth >= 0, "--depth \"%s\" is negative", depth);
    Census census = Census.of(position.position(this));
    if (!json) {
      println(ROW.formatted("ply", "classes", "perft"));
    }
    print(census);
    while (census.ply() < depth && census.hasNext()) {
      census = next(census);
      print(census);
    }
  }

  private Census next(Census census) {
    try {
      return withStatus(() -> "expanding " + census.classes() + " classes", census::next);
    } catch (OutOfMemoryError e) {
      // The unfinished ply is garbage by now, so there is room to say this.
      throw new ExplainedException(
          "out of memory at ply %s; stop before it with --depth %s, or give Java more with JAVA_OPTS=-Xmx8g or the like"
              .formatted(census.ply() + 1, census.ply()));
    }
  }

  private void print(Census census) {
    String perft = census.perft().toString();
    printResult(
        Json.of("ply", census.ply()).put("perft", perft).put("classes", census.classes()),
        ROW.formatted(census.ply(), census.classes(), perft));
  }
}
