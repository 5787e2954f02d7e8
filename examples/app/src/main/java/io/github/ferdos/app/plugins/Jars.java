package io.github.ferdos.app.plugins;

import static com.google.common.base.Preconditions.checkArgument;

import io.github.ferdos.app.io.InputFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the jars that {@code --plugin} names. */
final class Jars {
  private Jars() {}

  /**
   * Opens each jar once, however often it is named. A bad file named by itself is refused; a bad
   * one in a folder becomes a failure, so that it hides none of its neighbours.
   */
  static List<Jar> open(List<Path> jarsAndFolders) {
    Map<Path, Jar> jars = new LinkedHashMap<>();
    for (Path path : jarsAndFolders) {
      if (Files.isDirectory(path)) {
        jarsIn(path).forEach(jar -> jars.computeIfAbsent(identity(jar), key -> openOrFail(jar)));
      } else {
        jars.computeIfAbsent(identity(path), key -> Jar.open(path));
      }
    }
    return List.copyOf(jars.values());
  }

  private static Jar openOrFail(Path path) {
    try {
      return Jar.open(path);
    } catch (IllegalArgumentException e) {
      return Jar.failed(path, String.valueOf(e.getMessage()));
    }
  }

  private static Path identity(Path path) {
    return path.toAbsolutePath().normalize();
  }

  private static List<Path> jarsIn(Path folder) {
    List<Path> jars = InputFiles.list(folder, "jar");
    checkArgument(!jars.isEmpty(), "plug-in folder \"%s\" holds no .jar file", folder);
    return jars;
  }
}
