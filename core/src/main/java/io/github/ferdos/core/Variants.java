package io.github.ferdos.core;

import static java.util.Objects.requireNonNull;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.github.ferdos.core.internal.Catalog;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;

/**
 * The variants that a program knows, found through {@link ServiceLoader} or added by hand. Nothing
 * is cached between loads, so keep the instance. Immutable and thread-safe.
 */
public final class Variants {
  private static final Catalog<Variant> NONE = Catalog.empty("variant", Variant::id);

  private final Catalog<Variant> catalog;

  /** Games of one ruleset share it, and so what has been worked out about its rules. */
  private final Cache<String, Ruleset> recent =
      CacheBuilder.newBuilder().maximumSize(64).softValues().build();

  private Variants(Catalog<Variant> catalog) {
    this.catalog = catalog;
  }

  /** Finds the variants visible to this library's class loader or the thread's context loader. */
  public static Variants load() {
    return load(Catalog.defaultLoaders(Variants.class));
  }

  /** Finds the variants visible to one class loader. */
  public static Variants load(ClassLoader loader) {
    return load(List.of(loader));
  }

  private static Variants load(List<ClassLoader> loaders) {
    return new Variants(
        NONE.load(loaders, loader -> ServiceLoader.load(Variant.class, loader), Variants::vet));
  }

  /** Returns just these variants, with no discovery. */
  public static Variants of(Variant... variants) {
    return new Variants(NONE.with(List.of(variants)));
  }

  /** Returns these variants and one more. */
  public Variants with(Variant variant) {
    return new Variants(catalog.with(List.of(variant)));
  }

  /**
   * Returns these variants with one more of the {@link #failures}, for a host that loads plug-ins
   * in its own way. The message for an unknown id repeats the failures, since one may be its cause.
   */
  public Variants withFailure(String failure) {
    return new Variants(catalog.withFailure(failure));
  }

  /**
   * Looks up an id with optional options, such as {@code misere} or {@code handicap:stones=3}.
   *
   * @throws IllegalArgumentException if no variant or more than one has the id, or an option is
   *     wrong; the message lists the valid choices
   */
  public Ruleset get(String idAndOptions) {
    return recent.asMap().computeIfAbsent(idAndOptions, text -> catalog.get(text, Ruleset::of));
  }

  /** Returns every variant, ordered by id. */
  public List<Variant> all() {
    return catalog.all();
  }

  /** Returns one line for each provider that could not be loaded. None hides a sound one. */
  public List<String> failures() {
    return catalog.failures();
  }

  /** Asks for all that a list shows, so that a provider that cannot say fails while loading. */
  private static void vet(Variant variant) {
    requireNonNull(variant.description(), "its description is null");
    requireNonNull(variant.options(), "its options are null").forEach(Objects::requireNonNull);
    requireNonNull(variant.defaultSize(), "its default size is null");
    requireNonNull(variant.conventions(), "its conventions are null");
  }

  @Override
  public String toString() {
    return catalog.toString();
  }
}
