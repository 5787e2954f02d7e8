package io.github.ferdos.core;

import io.github.ferdos.core.internal.Text;
import java.util.List;

/**
 * What variants and players have in common: they are found by an id and may take options, as in
 * {@code handicap:stones=3}. Implementations must be thread-safe; most have no state. A method that
 * a later release adds here, or to an interface that extends this one, will have a default.
 */
public interface Plugin {
  /**
   * Returns the name that users type and records keep. It has no spaces or colons; letter case and
   * accents do not count when it is looked up.
   */
  String id();

  /** Returns the form in which ids are compared: two ids clash if their keys are equal. */
  static String key(String id) {
    return Text.key(id);
  }

  /** Returns one sentence for a list or a menu; by default, none. */
  default String description() {
    return "";
  }

  /** Returns the options that this plug-in takes; by default, none. */
  default List<Option<?>> options() {
    return List.of();
  }
}
