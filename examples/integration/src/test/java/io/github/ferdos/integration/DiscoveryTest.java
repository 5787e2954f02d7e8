package io.github.ferdos.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.google.common.base.Splitter;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.Strategy;
import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.core.Option;
import io.github.ferdos.core.Options;
import io.github.ferdos.core.Plugin;
import io.github.ferdos.core.RectangleRules;
import io.github.ferdos.core.Rules;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Discovery among unfriendly class loaders and providers. Each provider here is of both kinds. */
class DiscoveryTest {
  @TempDir Path folder;

  public static class Good implements Variant, StrategyProvider {
    @Override
    public String id() {
      return "good";
    }

    @Override
    public Rules rules(Options options) {
      return RectangleRules.normal();
    }

    @Override
    public Strategy create(Options options) {
      return Strategies.random();
    }
  }

  public static class Twin extends Good {}

  public static class Throws extends Good {
    public Throws() {
      throw new IllegalStateException("no licence");
    }
  }

  public static class FailsToInitialise extends Good {
    static final int NUMBER = Integer.parseInt("no number");
  }

  public static class NeedsAnArgument extends Good {
    public NeedsAnArgument(int unused) {}
  }

  public static class BadId extends Good {
    @Override
    public String id() {
      return "two words";
    }
  }

  public static class NoOptions extends Good {
    @Override
    public List<Option<?>> options() {
      return null;
    }
  }

  public static class Missing extends Good {}

  public static class Orphan extends Missing {}

  /**
   * Offers these providers. It defines {@link Orphan} itself, and hides {@link Missing} from it.
   */
  private ClassLoader offering(String... providers) throws IOException {
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    List<String> names =
        Stream.of(providers).map(name -> getClass().getName() + "$" + name).toList();
    Files.write(services.resolve(Variant.class.getName()), names);
    Files.write(services.resolve(StrategyProvider.class.getName()), names);
    URL[] urls = {
      folder.toUri().toURL(), getClass().getProtectionDomain().getCodeSource().getLocation()
    };
    return new URLClassLoader(urls, getClass().getClassLoader()) {
      @Override
      protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.equals(Missing.class.getName())) {
          throw new ClassNotFoundException(name);
        }
        return name.equals(Orphan.class.getName())
            ? findClass(name)
            : super.loadClass(name, resolve);
      }
    };
  }

  /** Returns a loader with its own copy of everything, as a web application has. */
  private static URLClassLoader isolated() throws IOException {
    List<URL> urls = new ArrayList<>();
    for (String entry :
        Splitter.on(File.pathSeparator).split(System.getProperty("java.class.path"))) {
      urls.add(Path.of(entry).toUri().toURL());
    }
    return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
  }

  private static <T> T inContext(ClassLoader loader, Callable<T> work) throws Exception {
    FutureTask<T> task = new FutureTask<>(work);
    Thread thread = new Thread(task);
    thread.setContextClassLoader(loader);
    thread.start();
    return task.get();
  }

  private static String found() {
    return describe(Variants.load(), Strategies.load());
  }

  private static String describe(Variants variants, Strategies players) {
    return "" + variants + variants.failures() + players + players.failures();
  }

  public static class LookUp implements Callable<String> {
    @Override
    public String call() {
      return found();
    }
  }

  @Test
  void aFirstLookUpOnACommonPoolThreadFindsEverything() throws Exception {
    try (URLClassLoader application = isolated()) {
      Callable<?> lookUp =
          (Callable<?>)
              application.loadClass(LookUp.class.getName()).getConstructor().newInstance();
      FutureTask<?> task = new FutureTask<>(lookUp);
      ForkJoinPool.commonPool().execute(task);
      assertThat(task.get()).isEqualTo(found());
    }
  }

  @Test
  void anUnrelatedContextLoaderChangesNothing() throws Exception {
    assertThat(found()).contains("gomoku, handicap", "misere", "normal", "yavalath[]", "mcts");
    assertThat(inContext(null, DiscoveryTest::found)).isEqualTo(found());
    assertThat(inContext(ClassLoader.getPlatformClassLoader(), DiscoveryTest::found))
        .isEqualTo(found());
    try (URLClassLoader otherCopy = isolated()) {
      assertThat(inContext(otherCopy, DiscoveryTest::found)).isEqualTo(found());
    }
  }

  @Test
  void aRelatedContextLoaderAddsItsProvidersAndLeavesNoTrace() throws Exception {
    String expected =
        describe(Variants.load().with(new Good()), Strategies.load().with(new Good()));
    assertThat(inContext(offering("Good"), DiscoveryTest::found)).isEqualTo(expected);
    assertThat(found()).doesNotContain("good");
  }

  @ParameterizedTest
  @CsvSource({
    "Throws, no licence",
    "FailsToInitialise, no number",
    "NeedsAnArgument, no-arg constructor",
    "BadId, two words",
    "NoOptions, options are null",
    "Orphan, Missing",
    "Misspelt, not found"
  })
  void aBrokenProviderIsReportedAndHidesNoOther(String provider, String cause) throws IOException {
    ClassLoader loader = offering(provider, "Good");
    Variants variants = Variants.load(loader);
    assertThat(variants).hasToString(Variants.load().toString().replace("gomoku", "gomoku, good"));
    assertThat(variants.failures()).singleElement().asString().contains(cause).hasLineCount(1);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> variants.get("mine"))
        .withMessageContaining(cause);

    Strategies players = Strategies.load(loader);
    assertThat(players.all()).map(Plugin::id).contains("good", "mcts");
    assertThat(players.failures()).singleElement().asString().contains(cause);
  }

  @Test
  void aDuplicateIdFailsOnlyWhenLookedUpAndNamesBothClasses() throws IOException {
    ClassLoader loader = offering("Good", "Twin");
    assertThat(Variants.load(loader).get("normal")).hasToString("normal");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Variants.load(loader).get("good"))
        .withMessageContainingAll(Good.class.getName(), Twin.class.getName());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Strategies.load(loader).create("good"))
        .withMessageContainingAll(Good.class.getName(), Twin.class.getName());
  }

  @Test
  void findingNothingSaysWhatIsMissing() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Variants.load(ClassLoader.getPlatformClassLoader()).get("normal"))
        .withMessageContainingAll("none was found", "class path", "META-INF/services");
  }

  @Test
  void anIdThatIsMissingAmongOthersMayHaveBeenLostInShading() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Variants.load().get("mine"))
        .withMessageContainingAll("choose from", "shaded jar merges META-INF/services");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Variants.of(Variants.load().get("normal").variant()).get("mine"))
        .withMessageEndingWith("choose from normal");
  }

  @Test
  void aHostsOwnFailureIsKeptOnOneLine() {
    assertThat(Variants.of().withFailure("a.jar\nis gone").failures())
        .containsExactly("a.jar is gone");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Strategies.load().withFailure("a.jar is gone").create("a"))
        .withMessageEndingWith("a.jar is gone");
  }
}
