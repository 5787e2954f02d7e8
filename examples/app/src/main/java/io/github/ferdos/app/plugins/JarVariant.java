package io.github.ferdos.app.plugins;

import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Option;
import io.github.ferdos.core.Options;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Size;
import io.github.ferdos.core.Variant;
import java.util.List;
import java.util.Optional;

/** A variant from a jar, whose code {@linkplain JarLoader#call runs under the jar's loader}. */
record JarVariant(Variant variant, JarLoader loader) implements Variant {
  static JarVariant of(Variant variant) {
    return new JarVariant(variant, JarLoader.of(variant));
  }

  @Override
  public String id() {
    return loader.call(variant::id);
  }

  @Override
  public String description() {
    return loader.call(variant::description);
  }

  @Override
  public List<Option<?>> options() {
    return loader.call(variant::options);
  }

  @Override
  public Size defaultSize() {
    return loader.call(variant::defaultSize);
  }

  @Override
  public boolean isHexagonal() {
    return loader.call(variant::isHexagonal);
  }

  @Override
  public Optional<Colour> ownerOfTopAndBottom() {
    return loader.call(variant::ownerOfTopAndBottom);
  }

  /**
   * Rules that are only data resemble themselves. They stay as they are, to keep their fast engine.
   */
  @Override
  public Rules rules(Options options) {
    Rules rules = loader.call(() -> variant.rules(options));
    boolean bare = rules == null || Optional.of(rules).equals(loader.call(rules::resembles));
    return bare ? rules : new JarRules(rules, loader);
  }
}
