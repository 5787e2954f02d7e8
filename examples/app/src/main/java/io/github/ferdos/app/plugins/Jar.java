package io.github.ferdos.app.plugins;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.app.io.UserFiles;
import io.github.ferdos.core.Variant;
import io.github.ferdos.core.Variants;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipException;

/** What one plug-in jar provides, and one line for each of its providers that is broken. */
record Jar(
    Path path,
    List<Variant> variants,
    List<StrategyProvider> players,
    List<String> variantFailures,
    List<String> playerFailures) {

  /**
   * Loads a jar in a class loader of its own, which stays open for the rest of the run.
   *
   * @throws IllegalArgumentException if the file is not a jar, or names no provider
   */
  private static Jar open(Path path) {
    JarLoader loader = newLoader(path);
    Variants variants = loader.call(() -> Variants.load(loader));
    Strategies players = loader.call(() -> Strategies.load(loader));
    Jar jar =
        new Jar(
            path,
            definedBy(loader, variants.all()),
            definedBy(loader, players.all()),
            located(path, variants.failures()),
            located(path, players.failures()));
    checkArgument(
        !Stream.of(jar.variants, jar.players, jar.variantFailures, jar.playerFailures)
            .allMatch(List::isEmpty),
        "plug-in \"%s\" provides nothing: it must name a class of its own in META-INF/services/%s"
            + " or META-INF/services/%s",
        path,
        Variant.class.getName(),
        StrategyProvider.class.getName());
    return jar;
  }

  private static JarLoader newLoader(Path path) {
    UserFiles.checkSpelling(path.toString());
    try {
      // A class loader takes an unreadable file for an empty one, so look first.
      checkArgument(
          Files.isRegularFile(path.toRealPath()), "plug-in \"%s\" is not a jar file", path);
      new JarFile(path.toFile()).close();
      return new JarLoader(path);
    } catch (ZipException e) {
      throw new IllegalArgumentException("plug-in \"" + path + "\" is not a jar file", e);
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "cannot read plug-in \"" + path + "\": " + UserFiles.cause(e), e);
    }
  }

  /** Leaves out the built-in providers, which every jar sees through its loader's parent. */
  private static <T> List<T> definedBy(ClassLoader loader, List<T> providers) {
    return providers.stream().filter(p -> loader.equals(p.getClass().getClassLoader())).toList();
  }

  private static List<String> located(Path path, List<String> failures) {
    return failures.stream().map(failure -> "in \"" + path + "\", " + failure).toList();
  }

  /**
   * Opens each jar once, however often it is named. A bad file named by itself is refused; a bad
   * one in a folder becomes a failure, so that it hides none of its neighbours.
   */
  static List<Jar> openAll(List<Path> jarsAndFolders) {
    Map<Path, Jar> jars = new LinkedHashMap<>();
    for (Path path : jarsAndFolders) {
      if (Files.isDirectory(path)) {
        jarsIn(path).forEach(jar -> jars.computeIfAbsent(identity(jar), key -> openOrFail(jar)));
      } else {
        jars.computeIfAbsent(identity(path), key -> open(path));
      }
    }
    return List.copyOf(jars.values());
  }

  private static Jar openOrFail(Path path) {
    try {
      return open(path);
    } catch (IllegalArgumentException e) {
      // It may have been meant to hold anything.
      List<String> failure = List.of(String.valueOf(e.getMessage()));
      return new Jar(path, List.of(), List.of(), failure, failure);
    }
  }

  private static Path identity(Path path) {
    return path.toAbsolutePath().normalize();
  }

  private static List<Path> jarsIn(Path folder) {
    List<Path> jars = UserFiles.list(folder, "jar");
    checkArgument(
        !jars.isEmpty(),
        "plug-in folder \"%s\" holds no .jar file; classes must be packaged as a jar",
        folder);
    return jars;
  }
}
