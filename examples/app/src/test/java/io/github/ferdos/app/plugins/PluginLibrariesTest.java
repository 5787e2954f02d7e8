package io.github.ferdos.app.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.ferdos.ai.StrategyProvider;
import io.github.ferdos.app.cli.Run;
import io.github.ferdos.core.Variant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plug-ins that use libraries. */
class PluginLibrariesTest {
  /** Every step finds a service as a library would, through the context class loader. */
  private static final String MEMBERS =
      """
      public static class Library implements Runnable {
        public void run() {}
        static void use() { ServiceLoader.load(Runnable.class).findFirst().orElseThrow().run(); }
      }
      public static class Player implements StrategyProvider {
        public Player() { Library.use(); }
        public String id() { return "player"; }
        public String description() { return com.google.gson.Gson.VERSION() + com.google.common.base.Strings.repeat("!", 2); }
        public Strategy create(Options options) {
          Library.use();
          return (position, budget) -> { Library.use(); return position.legalMoves().get(0); };
        }
      }
      public static class Game extends SimpleVariant {
        public Game() { super("game", ""); }
        public Optional<Outcome> outcome(Board board, Move move, Colour mover) {
          Library.use();
          return Optional.of(Outcome.win(mover));
        }
      }
      """;

  private static Path compiled;

  @TempDir Path folder;

  @BeforeAll
  static void compile(@TempDir Path classes) throws IOException {
    compiled = classes;
    Path gson =
        Files.writeString(
            classes.resolve("Gson.java"),
            "package com.google.gson; public class Gson { public static String VERSION() { return \"own\"; } }");
    TestJars.compile(classes, MEMBERS, gson);
  }

  @Test
  void aPlugInRunsUnderItsOwnLoaderWithItsOwnVersionsAndTheAppsOtherLibraries() throws IOException {
    Path jar = TestJars.write(folder.resolve("fat.jar"), with(plugIn(), library()));
    assertThat(run("list", jar).out()).contains("own!! [fat.jar]");
    Run match = run("match player random --variant game --games 2 --json", jar);
    assertThat(match.json().get(0).get("forfeits").getAsInt()).isZero();
    Path game = Files.writeString(folder.resolve("game.txt"), "game 5x5 a1");
    assertThat(Run.of("show --input", game, "--plugin", jar).out()).contains("White wins");
  }

  @Test
  void aManifestMayNameTheLibraries() throws IOException {
    TestJars.write(folder.resolve("lib/library.jar"), library());
    byte[] manifest = "Manifest-Version: 1.0\nClass-Path: lib/library.jar\n".getBytes(UTF_8);
    TestJars.write(
        folder.resolve("thin.jar"), with(plugIn(), Map.of("META-INF/MANIFEST.MF", manifest)));
    assertThat(run("move --player player", folder).out()).isEqualToIgnoringNewLines("a1");
  }

  @Test
  void aMissingClassGetsAdviceWhenLoadingAndInPlay() throws IOException {
    Path jar = TestJars.write(folder.resolve("bare.jar"), plugIn());
    assertThat(run("list", jar).out())
        .contains("Not loaded", "Plug$Library", "bundle its libraries");
    Run show = run("show --variant game a1", jar);
    assertThat(show.exit()).isOne();
    assertThat(show.err())
        .contains("the class Plug$Library is missing; bundle its library in", "bare.jar")
        .doesNotContain("java.lang");
  }

  private static Map<String, byte[]> plugIn() throws IOException {
    return with(
        classes("Plug", "Plug$Player", "Plug$Game"),
        Map.of(
            "META-INF/services/" + StrategyProvider.class.getName(), "Plug$Player".getBytes(UTF_8),
            "META-INF/services/" + Variant.class.getName(), "Plug$Game".getBytes(UTF_8)));
  }

  private static Map<String, byte[]> library() throws IOException {
    return with(
        classes("Plug$Library", "com/google/gson/Gson"),
        Map.of("META-INF/services/java.lang.Runnable", "Plug$Library".getBytes(UTF_8)));
  }

  private static Map<String, byte[]> classes(String... names) throws IOException {
    Map<String, byte[]> entries = new HashMap<>();
    for (String name : names) {
      entries.put(name + ".class", Files.readAllBytes(compiled.resolve(name + ".class")));
    }
    return entries;
  }

  private static Map<String, byte[]> with(Map<String, byte[]> some, Map<String, byte[]> more) {
    Map<String, byte[]> all = new HashMap<>(some);
    all.putAll(more);
    return all;
  }

  private static Run run(String line, Path plugin) {
    return Run.of(line, "--plugin", plugin);
  }
}
