package io.github.ferdos.examples.benchmarks;

import io.github.ferdos.ai.Budget;
import io.github.ferdos.ai.Solution;
import io.github.ferdos.ai.Solver;
import io.github.ferdos.core.Colour;
import io.github.ferdos.core.Move;
import io.github.ferdos.core.Position;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Measures rules that are written as code. Each argument is a file. A jar is the app of an earlier
 * release, to compare with. Any other file is a table of problems with a header, whose second
 * column is a position and whose third is its winner.
 */
public final class RulesInCode {
  private static final int ROUNDS = 41;
  private static final int PLAYOUTS = 10_000;
  private static final int GAMES = 20;

  private RulesInCode() {}

  public static void main(String[] files) throws IOException, ReflectiveOperationException {
    solve("misere 5x5", CodeGames.start("misere"), "black");
    for (String file : files) {
      if (file.endsWith(".jar")) {
        compare(file);
      } else {
        List<String> lines = Files.readAllLines(Path.of(file));
        for (String line : lines.subList(1, lines.size())) {
          String[] row = line.split("\t", -1);
          solve("problem " + row[0], NamedPositions.parse(row[1]), row[2]);
        }
      }
    }
  }

  private static void solve(String name, Position position, String winner) {
    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    Solution solution = Solver.create().solveWinner(position, Budget.unlimited());
    long nanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
    if (!solution.value().winner().map(Colour::toString).orElse("draw").equals(winner)) {
      throw new IllegalStateException(name + ": " + solution.value() + ", but expected " + winner);
    }
    System.out.printf(
        "%s: %s, %d nodes, %.2f CPU s%n", name, solution.value(), solution.nodes(), nanos / 1e9);
  }

  private static void compare(String jar) throws IOException, ReflectiveOperationException {
    List<String> now = List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1));
    List<String> earlier = Stream.concat(Stream.of(jar), now.stream()).toList();
    for (String game : List.of("hex", "yavalath", "five")) {
      comparePlayouts(game, load(now), load(earlier));
    }
    duel("exact-five", load(now), load(earlier));
  }

  /** Loads the games and the library afresh, so that the JIT has seen no other rules in them. */
  private static Class<?> load(List<String> classPath) throws IOException, ClassNotFoundException {
    List<URL> urls = new ArrayList<>();
    for (String entry : classPath) {
      urls.add(Path.of(entry).toRealPath().toUri().toURL());
    }
    return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())
        .loadClass(CodeGames.class.getName());
  }

  private static double rate(Class<?> games, String game) throws ReflectiveOperationException {
    Method rate = games.getMethod("playoutRate", String.class, int.class);
    return (Double) rate.invoke(null, game, PLAYOUTS);
  }

  /** Times the two releases turn about, so that both meet the same machine. */
  private static void comparePlayouts(String game, Class<?> now, Class<?> earlier)
      throws ReflectiveOperationException {
    List<Double> ratios = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      ratios.add(rate(now, game) / rate(earlier, game));
    }
    Collections.sort(ratios);
    System.out.printf(
        "%s: random games at %.2f times the earlier rate%n", game, ratios.get(ROUNDS / 2));
  }

  /** Plays each opening of two random moves twice, once with each colour. */
  private static void duel(String game, Class<?> now, Class<?> earlier)
      throws ReflectiveOperationException {
    int wins = 0;
    for (int number = 0; number < GAMES; number++) {
      Random random = new Random(number / 2);
      Colour ours = number % 2 == 0 ? Colour.WHITE : Colour.BLACK;
      Position position = CodeGames.start(game);
      while (position.ply() < 2) {
        List<Move> legal = position.legalMoves();
        position = position.play(legal.get(random.nextInt(legal.size())));
      }
      while (!position.isOver()) {
        String moves = String.join(" ", position.notations());
        Class<?> player = position.toMove() == ours ? now : earlier;
        Method move = player.getMethod("move", String.class, String.class);
        position = position.play((String) move.invoke(null, game, moves));
      }
      wins += position.winner().equals(Optional.of(ours)) ? 1 : 0;
    }
    System.out.printf("%s: mcts wins %d of %d against the earlier one%n", game, wins, GAMES);
  }
}
