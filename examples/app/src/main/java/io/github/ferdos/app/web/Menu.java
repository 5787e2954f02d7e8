package io.github.ferdos.app.web;

import io.github.ferdos.core.Option;
import io.github.ferdos.core.Variant;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** What there is to choose from, and the game to open with. The names are JSON keys. */
record Menu(String game, List<VariantItem> variants, List<PlayerItem> players) {
  record VariantItem(String id, String description, String size, List<OptionItem> options) {}

  record OptionItem(String name, String value, String description) {}

  record PlayerItem(String id, String description) {}

  static Menu of(Settings settings) {
    return new Menu(
        settings.start().toString(),
        items(settings.variants().all(), Menu::item),
        items(settings.players().all(), p -> new PlayerItem(p.id(), p.description())));
  }

  /** Leaves out a plug-in that cannot describe itself, so that it hides no other. */
  private static <P, I> List<I> items(List<P> plugins, Function<P, I> describe) {
    return plugins.stream()
        .flatMap(
            plugin -> {
              try {
                return Stream.of(describe.apply(plugin));
              } catch (RuntimeException | LinkageError e) {
                return Stream.empty();
              }
            })
        .toList();
  }

  private static VariantItem item(Variant variant) {
    return new VariantItem(
        variant.id(),
        variant.description(),
        variant.defaultSize().toString(),
        variant.options().stream().map(Menu::item).toList());
  }

  private static OptionItem item(Option<?> option) {
    return new OptionItem(option.name(), String.valueOf(option.defaultValue()), option.toString());
  }
}
