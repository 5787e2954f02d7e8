package io.github.ferdos.integration;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.github.ferdos.ai.Strategies;
import io.github.ferdos.ai.StrategyProvider;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the project in {@code examples/embedding}, which the build has just made, in new JVMs. */
class HostIT {
  private static final Path BUILT = Path.of("target", "embedding", "target");
  private static final String MAIN = "org.example.host.Main";
  private static final String MODULE = "org.example.host";

  @TempDir Path folder;

  private static String jars() throws IOException {
    Path host = BUILT.resolve("host.jar");
    try (JarFile jar = new JarFile(host.toFile())) {
      String resolved = jar.getManifest().getMainAttributes().getValue("Class-Path");
      return Splitter.on(' ')
          .splitToStream(resolved)
          .map(entry -> Path.of("target", "repository", entry).toString())
          .collect(joining(File.pathSeparator, host + File.pathSeparator, ""));
    }
  }

  /** Runs Java, and returns what it printed. */
  private List<String> java(String... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of(arguments));
    command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
    Path log = folder.resolve("output");
    Process process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("ended").isTrue();
    } finally {
      process.destroyForcibly();
    }
    List<String> lines = Files.readAllLines(log);
    assertThat(process.exitValue()).as("%s", lines).isZero();
    return lines;
  }

  private void assertFindsAndUsesEverything(String... arguments) throws Exception {
    List<String> lines = java(arguments);
    assertThat(lines)
        .contains(
            "variants: handicap, misere, normal, row, shapes",
            "players: " + Strategies.load().with(StrategyProvider.of("first", Strategies::random)));
    assertThat(lines)
        .anyMatch(line -> line.matches("refused: .*\"refusal\":\"taken\".*"))
        .anyMatch(line -> line.matches("won: .*\"move\":\"a1\".*\"winner\":\"white\".*"))
        .anyMatch(line -> line.matches("resigned: .*\"toMove\":\"black\".*\"resignation\".*"))
        .anyMatch(line -> line.matches("late: .*\"refusal\":\"game-over\".*"));
  }

  @Test
  void ferdosBringsTheHostOnlyGuavaAndJSpecify() throws IOException {
    assertThat(Splitter.on(File.pathSeparator).splitToStream(jars()))
        .map(jar -> Path.of(jar).getFileName().toString().replaceAll("(-\\d.*)?\\.jar", ""))
        .containsExactlyInAnyOrder(
            "host",
            "gson", // The host's own.
            "ferdos-core",
            "ferdos-variants",
            "ferdos-ai",
            "jspecify",
            "guava",
            // Guava's own.
            "failureaccess",
            "listenablefuture",
            "error_prone_annotations",
            "j2objc-annotations");
  }

  @Test
  void onTheClassPath() throws Exception {
    assertFindsAndUsesEverything("-cp", jars(), MAIN);
  }

  @Test
  void onTheModulePath() throws Exception {
    assertFindsAndUsesEverything("-p", jars(), "-m", MODULE + "/" + MAIN);
  }

  @Test
  void inAShadedJar() throws Exception {
    assertFindsAndUsesEverything("-cp", BUILT.resolve("shaded.jar").toString(), MAIN);
  }

  @Test
  void onTheClassPathOfAMinimalRuntime() throws Exception {
    assertFindsAndUsesEverything("--limit-modules", "java.base,java.logging", "-cp", jars(), MAIN);
  }

  @Test
  void theModulesRequireNoMoreThanAMinimalRuntime() throws Exception {
    String roots = MODULE + ",io.github.ferdos.variants";
    assertThat(java("--limit-modules", roots, "-p", jars(), "--list-modules"))
        .filteredOn(module -> module.matches("(java|jdk)\\..*"))
        .map(module -> module.replaceAll("@.*", ""))
        .containsExactly("java.base", "java.logging");
  }
}
