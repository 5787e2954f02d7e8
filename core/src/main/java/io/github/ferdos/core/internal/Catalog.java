package io.github.ferdos.core.internal;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static io.github.ferdos.core.internal.Text.key;
import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Throwables;
import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Plug-ins of one kind by id, and the providers that failed to load. Immutable.
 *
 * @param <T> the service
 */
public final class Catalog<T> {
  /** A loader that fails on every call would otherwise be asked for ever. */
  private static final int MAX_FAILURES_IN_A_ROW = 1000;

  private static final CharMatcher NOT_IN_ID =
      Text.SPACE.or(CharMatcher.is(':')).or(CharMatcher.javaIsoControl());

  private static final String MISSING_JAR =
      "check that its jar is on the class path or module path, and that a shaded jar merges"
          + " META-INF/services";
  private static final String MISSING_CLASS =
      "; it needs a class that is missing, so bundle its libraries in its jar or add them to its"
          + " class path";

  private record Entry<T>(String id, T plugin) {}

  private final String kind;
  private final Function<T, String> idOf;
  private final ImmutableList<Entry<T>> entries;
  private final ImmutableList<String> failures;

  /** Whether plug-ins were looked for, so that one may have been missed. */
  private final boolean discovered;

  private Catalog(
      String kind,
      Function<T, String> idOf,
      List<Entry<T>> entries,
      Collection<String> failures,
      boolean discovered) {
    this.kind = kind;
    this.idOf = idOf;
    this.entries = ImmutableList.sortedCopyOf(comparing(entry -> key(entry.id)), entries);
    this.failures = ImmutableList.copyOf(failures);
    this.discovered = discovered;
  }

  /** Returns an empty catalog, whose messages call a plug-in {@code kind}. */
  public static <T> Catalog<T> empty(String kind, Function<T, String> idOf) {
    return new Catalog<>(kind, idOf, List.of(), List.of(), false);
  }

  /**
   * Returns a library's own loader and the thread's context loader. One that sees another copy of
   * the library, or none, is left out: nothing that it offers could be used.
   */
  public static List<ClassLoader> defaultLoaders(Class<?> library) {
    return Stream.of(library.getClassLoader(), Thread.currentThread().getContextClassLoader())
        .filter(Objects::nonNull)
        .distinct()
        .filter(loader -> sees(loader, library))
        .toList();
  }

  private static boolean sees(ClassLoader loader, Class<?> type) {
    try {
      return Class.forName(type.getName(), false, loader).equals(type);
    } catch (ClassNotFoundException | LinkageError e) {
      return false;
    }
  }

  /** Returns the id, or throws if it could not be typed or stored. */
  public static String checkId(String id) {
    checkArgument(
        id != null && !id.isEmpty() && NOT_IN_ID.matchesNoneOf(id),
        "%s is not an id, which is one word with no colon",
        id == null ? null : Text.quote(id));
    return id;
  }

  /** Returns this catalog with more plug-ins. */
  public Catalog<T> with(List<T> plugins) {
    List<Entry<T>> all = new ArrayList<>(entries);
    plugins.forEach(plugin -> all.add(entry(plugin)));
    return new Catalog<>(kind, idOf, all, failures, discovered);
  }

  /** Returns this catalog with one more failure. */
  public Catalog<T> withFailure(String failure) {
    return new Catalog<>(
        kind,
        idOf,
        entries,
        ImmutableList.<String>builder().addAll(failures).add(oneLine(failure)).build(),
        discovered);
  }

  /**
   * Returns this catalog with what the loaders offer; a class that two of them see counts once. The
   * caller makes each {@link ServiceLoader}, because only the module that uses a service may. A
   * provider for which {@code vet} throws becomes a failure.
   */
  public Catalog<T> load(
      List<ClassLoader> loaders, Function<ClassLoader, ServiceLoader<T>> find, Consumer<T> vet) {
    List<Entry<T>> all = new ArrayList<>(entries);
    Set<String> failed = new LinkedHashSet<>(failures);
    Set<Class<?>> seen = new HashSet<>();
    for (ClassLoader loader : loaders) {
      Iterator<T> providers = find.apply(loader).iterator();
      Set<Class<?>> seenBefore = Set.copyOf(seen);
      for (int inARow = 0; inARow < MAX_FAILURES_IN_A_ROW; ) {
        String source = "a " + kind;
        try {
          if (!providers.hasNext()) {
            break;
          }
          T plugin = providers.next();
          source = plugin.getClass().getName();
          seen.add(plugin.getClass());
          if (!seenBefore.contains(plugin.getClass())) {
            vet.accept(plugin);
            all.add(entry(plugin));
          }
          inARow = 0;
        } catch (ServiceConfigurationError | LinkageError | AssertionError | RuntimeException e) {
          failed.add(source + " could not be loaded: " + describe(e));
          inARow++;
        }
      }
    }
    return new Catalog<>(kind, idOf, all, failed, true);
  }

  /** Looks up {@code id} or {@code id:options}, and hands the plug-in and the options on. */
  public <R> R get(String idAndOptions, BiFunction<T, String, R> configure) {
    int colon = idAndOptions.indexOf(':');
    String id = colon < 0 ? idAndOptions : idAndOptions.substring(0, colon);
    String key = key(id);
    List<T> found = entries.stream().filter(e -> key(e.id).equals(key)).map(Entry::plugin).toList();
    if (found.isEmpty()) {
      throw new IllegalArgumentException(unknown(id));
    }
    if (found.size() > 1) {
      throw new IllegalArgumentException(
          "more than one %s has the id %s: %s"
              .formatted(
                  kind,
                  Text.quote(id),
                  found.stream().map(p -> origin(p.getClass())).collect(joining(" and "))));
    }
    return configure.apply(found.get(0), colon < 0 ? "" : idAndOptions.substring(colon + 1));
  }

  /** Returns the plug-ins, ordered by id. */
  public List<T> all() {
    return entries.stream().map(Entry::plugin).collect(toImmutableList());
  }

  /** Returns one line for each provider that failed. */
  public List<String> failures() {
    return failures;
  }

  private Entry<T> entry(T plugin) {
    return new Entry<>(checkId(idOf.apply(plugin)), plugin);
  }

  private String unknown(String id) {
    String choices =
        entries.isEmpty()
            ? "none was found: " + MISSING_JAR
            : "choose from " + this + (discovered ? "; if one is missing, " + MISSING_JAR : "");
    return "unknown %s %s; %s".formatted(kind, Text.quote(id), choices)
        + failures.stream().map(failure -> "; " + failure).collect(joining());
  }

  private static String describe(Throwable failure) {
    List<Throwable> causes = Throwables.getCausalChain(failure);
    String chain =
        causes.stream()
            .map(e -> e instanceof ServiceConfigurationError ? e.getMessage() : e.toString())
            .collect(joining(": "));
    boolean lacksClass = causes.stream().anyMatch(ClassNotFoundException.class::isInstance);
    return oneLine(chain) + (lacksClass ? MISSING_CLASS : "");
  }

  private static String oneLine(String text) {
    return CharMatcher.javaIsoControl().collapseFrom(text, ' ');
  }

  /** Names a class, and its loader if that has a name: two loaders may define the same class. */
  private static String origin(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    boolean named =
        loader != null
            && loader.getName() != null
            && !loader.equals(ClassLoader.getSystemClassLoader());
    return named ? type.getName() + " in " + loader.getName() : type.getName();
  }

  /** Returns the ids, separated by commas. */
  @Override
  public String toString() {
    return entries.stream().map(Entry::id).distinct().collect(joining(", "));
  }
}
