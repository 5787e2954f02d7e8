package io.github.ferdos.app.cli;

import static io.github.ferdos.app.io.Console.printable;

import io.github.ferdos.core.Option;
import io.github.ferdos.core.Plugin;
import io.github.ferdos.core.Variant;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(name = "list", description = "Lists the variants and players, and what failed to load.")
final class ListCommand extends BaseCommand {
  private record Entry(
      String kind,
      String id,
      String description,
      @Nullable String size,
      List<Setting> options,
      @Nullable String jar) {}

  private record Setting(String name, Object defaultValue, String help) {
    /** A default that is no number is given as it would be typed. */
    static Setting of(Option<?> option) {
      Object value = option.defaultValue();
      return new Setting(
          option.name(), value instanceof Number ? value : value.toString(), option.toString());
    }
  }

  private record Failure(String kind, String message) {}

  @Override
  public Integer call() {
    List<Entry> variants = entries("variant", plugins().variants().all());
    List<Entry> players = entries("player", plugins().strategies().all());
    List<String> failures = plugins().failures();
    if (json) {
      variants.forEach(console()::printJson);
      players.forEach(console()::printJson);
      failures.forEach(failure -> console().printJson(new Failure("failure", failure)));
    } else {
      print("Variants", variants);
      print("\nPlayers", players);
      if (!failures.isEmpty()) {
        console().out().println("\nNot loaded");
        failures.forEach(failure -> console().out().println("  " + failure));
      }
    }
    return 0;
  }

  private List<Entry> entries(String kind, List<? extends Plugin> plugins) {
    return plugins.stream()
        .map(
            plugin ->
                new Entry(
                    kind,
                    plugin.id(),
                    plugin.description(),
                    plugin instanceof Variant found ? found.defaultSize().toString() : null,
                    plugin.options().stream().map(Setting::of).toList(),
                    plugins().jarOf(plugin).map(Path::toString).orElse(null)))
        .toList();
  }

  private void print(String heading, List<Entry> entries) {
    PrintWriter out = console().out();
    int width = entries.stream().mapToInt(entry -> entry.id.length()).max().orElse(1);
    String row = "  %-" + width + "s  %s";
    out.println(heading);
    for (Entry entry : entries) {
      String jar = entry.jar == null ? "" : " [" + Path.of(entry.jar).getFileName() + "]";
      out.println(
          row.formatted(printable(entry.id), printable(entry.description + jar).strip())
              .stripTrailing());
      entry.options.forEach(
          option -> out.println(row.formatted("", "  " + printable(option.help))));
    }
  }
}
