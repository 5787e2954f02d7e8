package io.github.ferdos.app.cli;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.ai.Census;
import io.github.ferdos.app.io.Progress;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "count", description = "Counts move sequences and position classes at each ply.")
final class CountCommand extends BaseCommand {
  private record Row(int ply, String perft, long classes) {}

  @Option(names = "--depth", paramLabel = "D", description = "The last ply (default: the end).")
  int depth = Integer.MAX_VALUE;

  @Mixin PositionOptions position = new PositionOptions();

  @Override
  public Integer call() {
    checkArgument(depth >= 0, "--depth \"%s\" is negative", depth);
    Census census = Census.of(position.position(this));
    if (!json) {
      console().out().printf("%3s %10s  %s%n", "ply", "classes", "perft");
    }
    print(census);
    while (census.ply() < depth && census.hasNext()) {
      String status = "expanding " + census.classes() + " classes";
      census = Progress.during(console(), () -> status, census::next);
      print(census);
    }
    return 0;
  }

  private void print(Census census) {
    if (json) {
      console().printJson(new Row(census.ply(), census.perft().toString(), census.classes()));
    } else {
      console().out().printf("%3s %10s  %s%n", census.ply(), census.classes(), census.perft());
    }
  }
}
