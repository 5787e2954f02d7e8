package io.github.ferdos.app.cli;

import static io.github.ferdos.app.io.Console.printable;

import io.github.ferdos.app.view.Json;
import io.github.ferdos.core.Option;
import io.github.ferdos.core.Plugin;
import io.github.ferdos.core.Variant;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;

@Command(name = "list", description = "Lists the variants and players, and what failed to load.")
final class ListCommand extends BaseCommand {
  @Override
  void run() {
    list("Variants", "variant", plugins().variants().all());
    list("\nPlayers", "player", plugins().strategies().all());
    if (!json && !plugins().failures().isEmpty()) {
      println("\nNot loaded");
    }
    for (String failure : plugins().failures()) {
      printResult(Json.of("kind", "failure").put("message", failure), "  " + failure);
    }
  }

  private void list(String heading, String kind, List<? extends Plugin> all) {
    if (json) {
      all.forEach(plugin -> println(toJson(kind, plugin)));
      return;
    }
    int width = all.stream().mapToInt(plugin -> plugin.id().length()).max().orElse(1);
    String row = "  %-" + width + "s  %s";
    println(heading);
    for (Plugin plugin : all) {
      String jar = plugins().jarOf(plugin).map(path -> " [" + path.getFileName() + "]").orElse("");
      String about = printable(plugin.description() + jar).strip();
      println(row.formatted(printable(plugin.id()), about).stripTrailing());
      plugin.options().forEach(it -> println(row.formatted("", "  " + printable(it.toString()))));
    }
  }

  private Json toJson(String kind, Plugin plugin) {
    return Json.of("kind", kind)
        .put("id", plugin.id())
        .put("description", plugin.description())
        .put("size", plugin instanceof Variant found ? found.defaultSize() : null)
        .put("options", plugin.options().stream().map(ListCommand::toJson).toList())
        .put("jar", plugins().jarOf(plugin).map(Path::toString));
  }

  /** A default that is no number is given as it would be typed. */
  private static Json toJson(Option<?> option) {
    Object value = option.defaultValue();
    return Json.of("name", option.name())
        .put("defaultValue", value instanceof Number ? value : value.toString())
        .put("help", option.toString());
  }
}
