package io.github.ferdos.app.plugins;

import io.github.ferdos.ai.Strategies;
import io.github.ferdos.core.Variants;
import java.nio.file.Path;
import java.util.List;

/** The variants and players that a run can use. */
public record Plugins(Variants variants, Strategies strategies) {
  /** Finds the built-in ones. */
  public static Plugins load(List<Path> jars) {
    if (!jars.isEmpty()) {
      throw new IllegalArgumentException("plug-in jars cannot be loaded yet");
    }
    return new Plugins(Variants.load(), Strategies.load());
  }
}
