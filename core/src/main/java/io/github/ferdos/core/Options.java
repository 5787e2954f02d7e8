package io.github.ferdos.core;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import io.github.ferdos.core.internal.Text;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The values given to a {@link Plugin}'s options. Immutable and thread-safe. */
public final class Options {
  /** Only the values that differ from their defaults. */
  private final ImmutableSortedMap<String, String> values;

  private Options(Map<String, String> values) {
    this.values = ImmutableSortedMap.copyOf(values);
  }

  /**
   * Reads text such as {@code exploration=1.0,threads=2}. Empty text gives the defaults.
   *
   * @throws IllegalArgumentException if an option is unknown, repeated or out of range; the message
   *     lists what is valid
   */
  public static Options parse(Plugin plugin, String text) {
    Map<String, Option<?>> known = Maps.uniqueIndex(plugin.options(), Option::name);
    Set<String> given = new HashSet<>();
    Map<String, String> changed = new HashMap<>();
    for (String pair : Splitter.on(',').trimResults(Text.SPACE).omitEmptyStrings().split(text)) {
      List<String> parts = Splitter.on('=').limit(2).splitToList(pair);
      Option<?> option = known.get(Text.fold(parts.get(0)));
      if (option == null) {
        String valid = known.isEmpty() ? "it takes none" : "valid options: ";
        throw new IllegalArgumentException(
            "%s has no option %s; %s%s"
                .formatted(
                    plugin.id(),
                    Text.quote(parts.get(0)),
                    valid,
                    String.join(", ", known.keySet())));
      }
      Object value = option.read(parts.size() == 2 ? parts.get(1) : "");
      checkArgument(given.add(option.name()), "option %s is repeated", option.name());
      if (!value.equals(option.defaultValue())) {
        changed.put(option.name(), value.toString());
      }
    }
    return new Options(changed);
  }

  /** Returns the value given to an option, or else its default. */
  public <T> T get(Option<T> option) {
    String text = values.get(option.name());
    return text == null ? option.defaultValue() : option.read(text);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Options that && values.equals(that.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  /** Returns the options that differ from their defaults, in the form {@link #parse} reads. */
  @Override
  public String toString() {
    return Joiner.on(',').withKeyValueSeparator('=').join(values);
  }
}
